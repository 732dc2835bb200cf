// Draws a session: the start page, or the game.

import { DownloadError } from "../download.js";
import { byId, setText, showIf } from "./dom.js";
import { drawArrival, drawPreferences, drawProblems } from "./lobby.js";
import { forgetLines } from "./reader.js";
import { drawScene } from "./scene.js";
import { guessLocale, label, speak } from "./words.js";

/** @import { Session } from "../session.js" */

/** @param {unknown} error */
function explain(error) {
  if (error instanceof DownloadError) return label(`page_download_${error.kind}`, error.file);
  return label("page_crashed", String(error));
}

/** @param {Session} session @param {boolean} isPageKept */
export function drawSession(session, isPageKept) {
  speak(session.preferences?.locale ?? session.choices.locale ?? guessLocale());
  const isPlaying = session.phase === "playing";
  const hasSwitched = isPlaying === byId("game").hidden;
  showIf(byId("lobby"), !isPlaying);
  showIf(byId("game"), isPlaying);
  document.documentElement.classList.toggle("playing", isPlaying);
  if (isPlaying) drawGame(session);
  else drawLobby(session, isPageKept);
  if (hasSwitched) moveFocus(session);
}

/** Puts the keyboard, and a screen reader with it, where play goes on. @param {Session} session */
export function moveFocus({ phase, way }) {
  if (phase === "playing") {
    (way.hasButtons ? byId("pad").querySelector("button") : byId("stage"))?.focus();
    return;
  }
  forgetLines();
  scrollTo(0, 0);
  // On the button, Space would pass for proof that the player can read the page.
  if (way.hasReader) byId("start").focus();
}

/** @param {Session} session @param {boolean} isPageKept */
function drawLobby(session, isPageKept) {
  const { banks, failure, fault, preferences, scene, storage } = session;
  const waiting = scene ? "page_tap_to_resume" : "page_tap_to_start";
  const isLoading = session.phase === "starting" && !session.engine;
  setText(byId("prompt"), fault ? "" : label(isLoading ? "page_loading" : waiting));
  setText(byId("start"), label(scene ? "page_resume" : "page_start"));
  showIf(byId("start"), !fault);
  showIf(byId("retry"), failure || session.hasNoSound);
  showIf(byId("share"), scene?.shareable ?? session.preview?.shareable);
  if (preferences) drawPreferences(preferences);
  drawArrival(scene ? undefined : session.preview);
  drawProblems([
    ...(failure ? [explain(failure)] : []),
    ...(session.hasNoSound ? [label("page_no_sound")] : []),
    ...(storage === "working" ? [] : [label(`page_storage_${storage}`)]),
  ]);
  const isReady = isPageKept && banks?.areAllKept;
  const progress = label(isReady ? "page_offline_ready" : "page_progress", banks?.percent ?? 0);
  setText(byId("progress"), progress);
}

/** @param {Session} session */
function drawGame({ banks, scene, way }) {
  byId("game").classList.toggle("with-buttons", way.hasButtons);
  // Orca passes keys on only in an application that is inside another, and is not empty.
  byId("game").setAttribute("role", way.hasButtons ? "main" : "application");
  // With gestures the whole screen is one control, and a reader must not read the menu twice.
  byId("menu").inert = !way.hasButtons;
  showIf(byId("pad"), way.hasButtons);
  showIf(byId("to-buttons"), !way.hasButtons);
  showIf(byId("picture"), scene);
  if (!scene) return;
  const awaited = scene.awaitedBank;
  const failure = awaited === null ? undefined : banks?.failures.get(awaited);
  const waiting = awaited === null ? "" : label("page_waiting");
  setText(byId("trouble"), failure ? explain(failure) : waiting);
  showIf(byId("retry-in-game"), failure);
  // It would catch a tap by ear, and a finger can share with a swipe.
  const isPointedAt = way.hasButtons || way.device !== "touch";
  showIf(byId("share-in-game"), scene.screen === "settle" && isPointedAt);
  if (scene.screen !== "settle") setText(byId("link"), "");
  drawScene(scene, way.device);
}
