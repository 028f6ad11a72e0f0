import { newPage } from "./browser.ts";

/** A page on a tab of the contest spring, for tests that are not about signing in. */
export async function signedIn(context, url, { id, password }, tab, options) {
  const page = await newPage(context, options);
  await page.request.post(`${url}api/auth/sign-in/username`, { data: { username: id, password } });
  await page.goto(`${url}#/contests/spring/${tab}`);
  return page;
}
