import { needs } from "@agon/testing";
import { expect, test } from "vitest";
import { serveSite, setUpContest, starter } from "../../../packages/site/test/site.ts";
import { button, drop, frameOf, soon } from "./browser.ts";
import { answering, expectUsable, field, SHORT, section, sees, signedIn, signIn } from "./site-pages.ts";

const editor = (page) => page.getByRole("textbox", { name: "Code" });

async function typeAtEnd(page, text) {
  await editor(page).click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type(text);
}

/** Only the lines that are in sight are in the page. */
async function endsWith(page, text) {
  await typeAtEnd(page, "");
  await sees(editor(page), text);
}

async function openEditor(context, settings) {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite();
  const contest = await setUpContest(site, { setup: SHORT, ladder: "frozen", ...settings });
  const page = await signedIn(context, site.url, contest.students[0], "editor");
  await button(page, "Python starter").click();
  await editor(page).waitFor();
  return { site, page, ...contest };
}

test("a student edits a starter, runs it, reads its log and its traceback, and submits it", async (context) => {
  const { page } = await openEditor(context);
  await field(page, "Seat").selectOption("Seat 1");
  await typeAtEnd(page, 'print("<b>loaded</b>")\n');
  await page.keyboard.press("Control+Enter");
  await sees(section(page, "Log"), "<b>loaded</b>");
  await sees(page.locator(".scoreboard li").last(), "Red");
  // The editor has its colours, which a policy that forbids inline styles could cost it.
  expect(await editor(page).evaluate((code) => getComputedStyle(code).whiteSpace)).toBe("break-spaces");
  await button(page, "First frame").click();
  await expectUsable(page);

  await typeAtEnd(page, "# ] / l\nlowest[ 0 ]");
  for (const key of ["ArrowRight", "End"]) await page.keyboard.press(key);
  await endsWith(page, "# ] / l");
  expect(await frameOf(page)).toBe(0);
  await button(page, "Run").click();
  await sees(page.getByRole("alert"), "NameError: name 'lowest' is not defined");

  await page.reload();
  await endsWith(page, "# ] / l");
  await sees(page.getByRole("alert"), "NameError");
  expect(await answering(page, true, () => drop(page, "mine.py", starter()))).toContain("replaces the code");
  await section(page, "mine.py").waitFor();
  await typeAtEnd(page, "# submitted");
  await button(page, "Submit as a version").click();
  await sees(page, "Version 1 has passed its check, and is the active version.");

  await page.getByText("Start from other code").click();
  await answering(page, true, () => button(page, "TypeScript starter").click());
  await section(page, "bot.ts").waitFor();
  await page.getByText("Start from other code").click();
  await button(page, "v1 mine.py").click();
  await endsWith(page, "# submitted");
});

test("a compiler's error stands beside the code", async (context) => {
  needs(context, "a C++ compiler");
  const { page } = await openEditor(context);
  await drop(page, "bot.cpp", '#include "agon.hpp"\nint main() { return undeclared; }\n');
  await section(page, "bot.cpp").waitFor();
  await button(page, "Run").click();
  await sees(page.getByRole("alert"), /bot\.cpp:2:\d+: error: .*undeclared/);
});

test.for([false, true])(
  "an ended session leads to sign-in and back to the code (public: %s)",
  async (is_public, context) => {
    const { page, admin, slug, students } = await openEditor(context, { is_public });
    await typeAtEnd(page, "# not to be lost");
    const { id } = students[0];
    const { password } = await admin.call("resetPassword", { slug, body: { id } });
    // One learns of it from an action, and the other from a poll.
    if (!is_public) await page.keyboard.press("Control+Enter");
    await sees(page, "Your session has ended.");
    await signIn(page, { id, password });
    await endsWith(page, "# not to be lost");
    await button(page, "Run").click();
    await section(page, "Log").waitFor();

    await button(page, "Sign out").click();
    await signIn(page, students[1]);
    await button(page, "Python starter").waitFor();
    await soon(() => editor(page).count()).toBe(0);
  },
);
