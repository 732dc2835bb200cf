// Splits the page's address into names and values. The program decides what they mean.

/** Undoes what programs that pass a link on do to its separators. @param {string} search */
export function queryOf(search) {
  // Some escape the whole query, so that it would be one long name.
  const isEscaped = !search.includes("=");
  const plain = isEscaped ? search.replace(/%3D|%26/gi, decodeURIComponent) : search;
  // Some add their own names after a second `?`. One inside another address belongs to that.
  const parts = plain
    .split("&")
    .map((part) => part.replace(/^[^/]*/, (x) => x.replaceAll("?", "&")));
  return new URLSearchParams(parts.join("&"));
}
