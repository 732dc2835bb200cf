// The page's entry point. JavaScript holds no game logic: it carries input to the WebAssembly
// program, and shows, stores and downloads what that asks for. See docs/web.md.

import { connectGame, connectLifecycle, connectLobby, shareInGame } from "./controls.js";
import { keepPage } from "./device/offline.js";
import { stayAwake } from "./device/wakefulness.js";
import { drawExports } from "./saves.js";
import { Session } from "./session.js";
import { byId, showIf } from "./view/dom.js";
import { drawProblems } from "./view/lobby.js";
import { drawSession } from "./view/page.js";
import { announce } from "./view/reader.js";
import { guessLocale, label, speak } from "./view/words.js";

/** What the game needs that a browser from before 2023 may lack. */
const NEEDED = ["WebAssembly", "AudioWorkletNode", "DecompressionStream", "LockManager"];
/** The page is kept once the first banks have come, so that it does not slow them down. */
const KEEP_PAGE_AT_PERCENT = 10;

function run() {
  const session = new Session(draw, hear);
  const gamepads = connectGame(session, draw);
  let wasPlaying = false;
  let isPageKept = false;
  /** @type {Promise<void> | undefined} */
  let keeping;

  function draw() {
    const isPlaying = session.phase === "playing";
    // From the tap on, since Safari grants this only just after one.
    stayAwake(session.phase !== "lobby");
    // A swipe from the edge goes back a page. With this it only pauses the game.
    if (isPlaying && !wasPlaying && history.state !== "playing") history.pushState("playing", "");
    wasPlaying = isPlaying;
    if ((session.banks?.percent ?? 0) >= KEEP_PAGE_AT_PERCENT) {
      keeping ??= keepPage().then((isKept) => {
        isPageKept = isKept;
        draw();
      });
    }
    drawSession(session, isPageKept);
    if (!isPlaying) drawExports(() => session.shelf.files);
  }

  /** @param {import("./protocol.js").News} news */
  function hear(news) {
    if (news.type === "line") announce(news.text, news.interrupts);
    if (news.type === "share") shareInGame(session, news.query, session.way.hasButtons);
    if (news.type === "rumble") {
      if (session.way.device === "gamepad") gamepads.rumble(news.strength, news.duration);
      else navigator.vibrate?.(news.duration);
    }
    dispatchEvent(new CustomEvent("cavern", { detail: news }));
  }

  connectLobby(session);
  connectLifecycle(session);
  draw();
}

byId("no-script").remove();
if (isSecureContext && NEEDED.every((name) => name in window)) {
  run();
} else {
  speak(guessLocale());
  byId("lobby").classList.add("unplayable");
  showIf(byId("lobby"), true);
  drawProblems([label(isSecureContext ? "page_unsupported" : "page_insecure")]);
}
