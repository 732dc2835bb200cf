// The data that the page shares with `cavern-tools dist` and with the Rust in game/web/src.

export interface SiteFile {
  url: string;
  bytes: number;
  integrity: string;
}

export interface Site {
  version: string;
  app: string;
  locales: string[];
  labels: Record<string, Record<string, string>>;
  program: SiteFile;
  catalog: SiteFile;
  shell: SiteFile[];
  /** In the order in which they are needed, which is also that of the catalog. */
  banks: (SiteFile & { name: string; locale?: string; gender?: string })[];
}

/** The text of each stored file, by its name. */
export type Files = Record<string, string>;
export interface StoredFile {
  name: string;
  text: string;
  /** Whether saving counts as working without it. */
  isOptional?: boolean;
}
export type Storage = "working" | "refused" | "taken";

export interface Preferences {
  locale: string;
  voice: string;
  parryTime: string;
  screenReader: boolean;
}
export type Choices = Partial<Omit<Preferences, "voice">>;

export interface Visit {
  files: Files;
  query: [string, string][];
  language: string;
  choices: Choices;
}

export interface Preview {
  preferences: Preferences;
  link: { seed: number | null; isDeep: boolean; tier: number | null; isDaily: boolean } | null;
  ignored: string[];
  hasProgress: boolean;
  floor: number | null;
  shareable: string | null;
}

export type Import =
  | { type: "save" | "settings"; files: StoredFile[] }
  | { type: "newer" }
  | { type: "unreadable"; cause: string };

export type Device = "touch" | "keyboard" | "gamepad";

export type Control =
  | { type: "down" | "move" | "stick"; x: number; y: number }
  | { type: "up" | "cancel" }
  | { type: "key"; code: string; key: string }
  | { type: "button"; action: string }
  | { type: "choose" | "padButton"; index: number };

export type Request =
  | {
      type: "start";
      visit: Visit;
      entropy: number;
      today: number;
      device: Device;
      hasReader: boolean;
      storage: Storage;
      hasImportedSave: boolean;
    }
  | { type: "pause" | "focusLost" | "padLost" }
  | { type: "resume"; choices: Choices; hasReader: boolean; storage: Storage }
  | { type: "control"; control: Control }
  | { type: "stored"; storage: Storage }
  | { type: "downloads"; failed: number[] }
  | { type: "shared"; isCopied: boolean };

export type Side = "front" | "right" | "behind" | "left";

export interface Echo {
  sentAt: number;
  steps: number | null;
  material: string | null;
  leftOpen: boolean | null;
  rightOpen: boolean | null;
}

export interface CaveMap {
  size: number;
  cells: [x: number, y: number, tile: string][];
  player: [x: number, y: number, face: "N" | "E" | "S" | "W"];
}

export interface Cave {
  echo: Echo | null;
  threats: Side[];
  loot: Side[];
  blow: string | null;
  map: CaveMap | null;
}

export interface Menu {
  title: string;
  items: string[];
  selected: number;
}

export interface Scene {
  screen: string;
  preferences: Preferences;
  gold: string;
  vitals: { floor: string; health: number; mostHealth: number; isInDanger: boolean } | null;
  caption: string;
  captionHolds: boolean;
  sounds: [caption: string, tone: string][];
  cave: Cave | null;
  menu: Menu | null;
  work: { name: string; words: string; score: number; best: number } | null;
  legend: [keys: string, meaning: string][];
  shareable: string | null;
  isLinkWaiting: boolean;
  awaitedBank: number | null;
}

export type News =
  | ({ type: "scene" } & Scene)
  | {
      type: "heard";
      t: number;
      kind: string;
      cue: string;
      gain: number;
      side?: string;
      rate?: number;
    }
  | { type: "line"; text: string; interrupts: boolean }
  | { type: "store"; files: StoredFile[] }
  | { type: "rumble"; strength: number; duration: number }
  | { type: "share"; query: string }
  | { type: "quit" }
  | { type: "fault"; text: string };

/** What goes between threads. A `crash` is the last thing that a thread sends. */
export interface Packet {
  kind: number;
  bytes: Uint8Array<ArrayBuffer>;
  /** A bank's place in the catalog. */
  place?: number;
}
/** A buffer that comes back to be filled again. */
export interface Spare {
  spare: ArrayBuffer;
}
export interface Crash {
  crash: string;
}

/** The first message of the worklet and of the worker. `peer` leads to the other one. */
export interface Setup {
  module: WebAssembly.Module;
  catalog: Uint8Array<ArrayBuffer>;
  peer: MessagePort;
}
