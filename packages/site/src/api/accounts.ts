import { z } from "zod";
import type { Endpoint } from "./endpoint.ts";
import { done, line, password, person, teamName } from "./values.ts";

const user = person.extend({
  is_organiser: z.boolean(),
  has_first_password: z.boolean().describe("Whether the password is still one that the site made up"),
});
export type User = z.infer<typeof user>;

const signedIn = z.object({ token: z.string().describe("For the header Authorization: Bearer TOKEN"), user });

export const ACCOUNT_ENDPOINTS = {
  getSession: {
    method: "GET",
    path: "/session",
    summary: "Who the caller is",
    access: "anyone",
    response: z.object({ user: user.nullable() }),
  },
  signIn: {
    method: "POST",
    path: "/auth/sign-in/username",
    summary: "Sign in. The answer sets a cookie, and has a token for programs",
    access: "anyone",
    body: z.object({ username: line(), password: z.string().max(1000) }),
    response: signedIn,
  },
  signOut: { method: "POST", path: "/auth/sign-out", summary: "End this session", access: "user", response: done },
  changePassword: {
    method: "POST",
    path: "/auth/change-password",
    summary: "Change the caller's password, and end all their sessions but a new one",
    access: "user",
    body: z.object({ current_password: z.string().max(1000), new_password: password }),
    response: signedIn,
  },
  setUp: {
    method: "POST",
    path: "/auth/set-up",
    summary: "Choose the organiser's password and sign in, with the token in the link that agon serve printed",
    access: "anyone",
    body: z.object({ token: line(), password }),
    response: signedIn,
  },
  join: {
    method: "POST",
    path: "/join",
    summary: "Join a contest by its code, or a team by the team's code",
    access: "anyone",
    body: z.object({
      code: line(),
      team_name: teamName.optional().describe("For a new team. The default is an alias"),
      account: z
        .object({ id: line(), name: line(), password })
        .optional()
        .describe("Makes this account and signs it in, if the caller has none"),
    }),
    response: z.object({ slug: z.string() }),
  },
} as const satisfies Record<string, Endpoint>;
