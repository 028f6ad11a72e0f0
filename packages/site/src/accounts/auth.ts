// better-auth keeps the passwords and the sessions. None of its own routes is served: our handlers call its functions.
import { createHash } from "node:crypto";
import { betterAuth } from "better-auth";
import { admin, bearer, username } from "better-auth/plugins";
import { MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "../api/values.ts";
import type { Database } from "../database/open.ts";
import { DAY_MS } from "../time.ts";
import { normalise } from "./codes.ts";

/** A session that is used is extended, so a token in a student's CI lasts a term. */
const SESSION_DAYS = 60;

export interface AuthSettings {
  readonly db: Database;
  readonly secret: string;
  readonly url?: URL;
  onResetToken(token: string): void;
  onSessionEnd(): void;
}

export function createAuth({ db, secret, url, onResetToken, onSessionEnd }: AuthSettings) {
  return betterAuth({
    secret,
    baseURL: url?.origin ?? "http://localhost",
    database: { db, type: "sqlite" },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: MIN_PASSWORD_LENGTH,
      maxPasswordLength: MAX_PASSWORD_LENGTH,
      revokeSessionsOnPasswordReset: true,
      resetPasswordTokenExpiresIn: DAY_MS / 1000,
      sendResetPassword: async ({ token }) => onResetToken(token),
    },
    session: { expiresIn: (SESSION_DAYS * DAY_MS) / 1000 },
    databaseHooks: { session: { delete: { after: async () => onSessionEnd() } } },
    advanced: {
      // Browsers share cookies among the ports of a host, so each site has its own name for them.
      cookiePrefix: `agon-${createHash("sha256").update(secret).digest("hex").slice(0, 8)}`,
      useSecureCookies: url?.protocol === "https:",
      defaultCookieAttributes: { path: url?.pathname ?? "/", httpOnly: true, sameSite: "lax" },
    },
    plugins: [
      // A roster's ids may be numbers, addresses or names.
      username({
        minUsernameLength: 1,
        maxUsernameLength: MAX_NAME_LENGTH,
        usernameValidator: () => true,
        usernameNormalization: normalise,
      }),
      admin(),
      bearer(),
    ],
    logger: { disabled: true },
    telemetry: { enabled: false },
  });
}
