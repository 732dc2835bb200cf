// Decisions that were meant, notes that are kept, and what happens when saving fails.

import assert from "node:assert/strict";

import { card, Director, eventually } from "./support/director.js";
import { inBrowsers } from "./support/rig.js";
import { speech } from "./support/signals.js";
import { fileOf, having, SCRIPT, studio, theatre } from "./support/studio.js";

const [FIRST, SECOND] = ["zh/female/tut_move", "zh/male/tut_move"];

inBrowsers((test) => {
  test("a director decides by key, and undoes each decision", async ({ project, newTab }) => {
    studio(project);
    const director = await Director.at(newTab(), (await project.serve()).url);
    await director.press("a");
    await director.isTold("Saved: tut_move female is approved.");
    await director.press("ArrowDown", "ArrowRight", "r", "Space", "Enter");
    await director.sees("#rejection-error", /needs a note/);
    await director.press("Escape");
    await director.reject("too fast");
    await director.isTold("Saved: tut_pulse male is rejected.");
    assert.deepEqual(await having(project, "approved"), [FIRST]);
    await project.run("voice", "pickups", "--out", "pickups.csv");
    assert.match(project.text("pickups.csv"), /Rejected: too fast/);

    await director.press("a", "u");
    await director.isTold("Saved: tut_pulse male is recorded.");
    await director.sees(card("zh/male/tut_pulse"), /Earlier note: too fast/);
    await director.reload();
    await director.press("r");
    assert.equal(await director.page.$eval("#note", (field) => field.value), "too fast");
    await director.press("Escape", "z");
    await director.isTold("Undone: leaving tut_pulse male undecided. It is now approved.");
    await director.press("Control+z");
    await director.sees(card("zh/male/tut_pulse"), /rejected[^]*Note: too fast/);
    await director.press("z", "z");
    await director.isTold("Undone: the approval of tut_move female. It is now recorded.");
    await director.hasFocusOn(FIRST);
    await director.press("z");
    await director.isTold("There is nothing to undo.");
    assert.equal((await having(project, "recorded")).length, 16);
  });

  test("playing on takes no focus and no decision astray", async ({ project, newTab }) => {
    studio(project);
    project.write(fileOf(SECOND), speech(20, { seconds: 1.5 }));
    const director = await Director.at(newTab(), (await project.serve()).url);
    const played = await director.watchPlaying();
    // The press is made in the page, so that a busy machine cannot make it late.
    await director.page.$eval(card(SECOND), (next) => {
      const observer = new MutationObserver(() => {
        if (!next.classList.contains("playing")) return;
        observer.disconnect();
        const press = new KeyboardEvent("keydown", { key: "a", bubbles: true });
        setTimeout(() => document.activeElement.dispatchEvent(press), 200);
      });
      observer.observe(next, { attributes: true });
    });
    await director.press("p");
    await director.isTold("Saved: tut_move female is approved.");
    await director.hasFocusOn(SECOND);

    await director.press("/");
    const before = (await played()).length;
    await eventually(async () => (await played()).length > before, true);
    await director.sees("#chosen", /tut_pulse|wall/);
    await director.page.keyboard.type("wall");
    await director.isTold("1 line");
    await director.hasFocusOn("search");
    assert.deepEqual(await having(project, "approved"), [FIRST]);
  });

  test("Space after a click plays, and presses nothing again", async ({ project, newTab }) => {
    studio(project);
    const director = await Director.at(newTab(), (await project.serve()).url);
    const played = await director.watchPlaying();
    await director.page.click("#approve");
    await director.isTold(/^Saved/);
    await director.press("ArrowRight");
    await director.page.click("#clear");
    await director.press("Space");
    await eventually(played, [SECOND]);
    await director.page.click("#matched");
    await director.hasFocusOn(SECOND);
    assert.deepEqual(await having(project, "approved"), [FIRST]);
  });

  test("a refusal stays on its take, which names the next step", async ({ project, newTab }) => {
    studio(project);
    await project.run("voice", "approve", "wall", "--locale", "zh");
    project.edit(SCRIPT, "是墙。", "是石墙。");
    project.write(fileOf(FIRST), "not audio");
    const director = await Director.at(newTab(), (await project.serve()).url);
    await director.press("a", "ArrowRight", "a");
    await director.isTold("Saved: tut_move male is approved.");
    await director.sees(card(FIRST), /Not saved: approval. The file is not audio/);
    await director.sees("#unsaved", /zh\/female\/tut_move\s+Not saved/);
    await director.click("#unsaved", "Dismiss");
    await director.sees("#unsaved", "");

    await director.press("ArrowDown", "ArrowDown", "a");
    await director.sees(card("zh/male/wall"), /It says “是墙。”. Record it again[^]*Not saved/);
    await director.click("#unsaved", "It fits");
    await director.isTold("Saved: wall male is approved.");
    await director.sees("#unsaved", "");
    await director.press("ArrowLeft");
    await director.page.click("#accept");
    await director.isTold("Saved: wall female is approved.");
    assert.deepEqual(await having(project, "approved"), [SECOND, "zh/female/wall", "zh/male/wall"]);
  });

  test("an older tab cannot erase a newer rejection", async ({ project, newTab }) => {
    studio(project);
    const { url } = await project.serve();
    const older = await Director.at(newTab(), url);
    await older.sees("#reads", /Read 1/);
    const newer = await Director.at(newTab(), url);
    await newer.reject("slower");
    await newer.isTold(/^Saved/);
    await older.page.bringToFront();
    await older.press("a");
    await older.sees(card(FIRST), /rejected[^]*Note: slower[^]*changed elsewhere/);
    assert.deepEqual(await having(project, "rejected"), [FIRST]);

    await older.click("#unsaved", "Save it anyway");
    await older.sees(card(FIRST), /approved[^]*Earlier note: slower$/);
  });

  test("decisions wait out a hung server, a stopped one and a reload", async (rig) => {
    const { project, newTab } = rig;
    studio(project);
    const server = await project.serve();
    const director = await Director.at(newTab(), server.url);
    await director.press("a");
    await director.isTold(/^Saved/);
    server.hang();
    await director.press("ArrowRight", "a");
    await director.isTold(/^(?!Saved)/);
    await director.reject("softer");
    await director.press("ArrowDown", "a", "a", "z");
    await director.sees(card(SECOND), /Waiting for the server: rejection, “softer”/);
    await director.sees("#unsaved", /not answering. 4 changes wait/);
    await server.stop();
    await director.sees("#unsaved", /The review server has stopped/);

    const advice = await director.page.$eval("#unsaved", (tray) => tray.innerText);
    await director.page.goto("about:blank");
    await project.serve("--port", advice.match(/--port (\d+)/)[1]);
    await director.page.goto(server.url);
    await director.isTold("Undone: the approval of tut_pulse male. It is now recorded.");
    await director.sees(card(SECOND), /rejected[^]*Note: softer$/);
    assert.deepEqual(await having(project, "approved"), [FIRST]);
  });

  test("an undo whose answer a reload cut off is reported as saved", async (rig) => {
    const { project, newTab } = rig;
    studio(project);
    const director = await Director.at(newTab(), (await project.serve()).url);
    await director.press("a");
    await director.isTold(/^Saved/);
    await director.holdAnswers("undo");
    await director.press("z");
    await eventually(() => having(project, "approved"), []);
    await director.reload();
    await director.isTold("Undone: the approval of tut_move female. It is now recorded.");
    await director.sees("#unsaved", "");
  });

  test("saving anyway is not offered where it cannot work", async ({ project, newTab }) => {
    studio(project);
    const director = await Director.at(newTab(), (await project.serve()).url);
    await director.press("a");
    await director.isTold(/^Saved/);
    await project.run("voice", "reject", "tut_move", "--note", "Slower.");
    await director.press("z");
    await director.sees("#unsaved", /Not saved: undo[^]*\.\s*Dismiss$/);
    await director.click("#unsaved", "Dismiss");

    project.edit(SCRIPT, "id: wall", "id: stone_wall");
    await director.press("ArrowDown", "ArrowDown", "a");
    await director.sees("#unsaved", /The script no longer has this take\.\s*Dismiss$/);
  });

  test("approving a missing take is answered, and leaves no bar", async ({ project, newTab }) => {
    theatre(project, 2);
    const director = await Director.at(newTab(), (await project.serve()).url);
    await director.press("a");
    await director.isTold("There is no take. Record or import one.");
    await director.sees("#unsaved", "");
  });
});
