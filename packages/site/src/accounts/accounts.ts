import { randomBytes, randomUUID } from "node:crypto";
import { isAPIError } from "better-auth/api";
import type { Selectable } from "kysely";
import type { User } from "../api/index.ts";
import type { Database } from "../database/open.ts";
import { flag, type Tables } from "../database/tables.ts";
import { keptValue } from "../database/values.ts";
import { Refusal } from "../refusal.ts";
import { createAuth } from "./auth.ts";
import { newPassword, normalise } from "./codes.ts";
import { RecentCallers } from "./recent-callers.ts";

const ORGANISER_ID = "admin";
const ORGANISER_ROLE = "admin";

export type Account = Selectable<Tables["user"]> & { readonly email: string };

export interface Caller {
  /** The key of their row, and not what they sign in with. */
  readonly id: string;
  readonly isOrganiser: boolean;
}

/** `cookies` are the values of the header Set-Cookie. */
export interface SignedIn {
  readonly token: string;
  readonly user: User;
  readonly cookies: string[];
}

export const isOrganiser = ({ role }: { role?: string | null }): boolean => role === ORGANISER_ROLE;

/** Puts our words in place of better-auth's, where it has turned a request down. */
function refusing(refusal: Refusal): (error: unknown) => never {
  return (error) => {
    throw isAPIError(error) && error.statusCode < 500 ? refusal : error;
  };
}

export class Accounts {
  private readonly auth: ReturnType<typeof createAuth>;
  private readonly recent = new RecentCallers<Caller>();
  private onResetToken: ((token: string) => void) | undefined;

  private constructor(
    private readonly db: Database,
    secret: string,
    url?: URL,
  ) {
    this.auth = createAuth({
      db,
      secret,
      url,
      onResetToken: (token) => this.onResetToken?.(token),
      onSessionEnd: this.recent.forget,
    });
  }

  static async open(db: Database, url?: URL): Promise<Accounts> {
    return new Accounts(db, await keptValue(db, "secret", () => randomBytes(32).toString("base64url")), url);
  }

  /** By the request's cookie or bearer token. A session that has been extended comes with a new cookie. */
  async callerOf(headers: Headers): Promise<{ caller?: Caller; cookies: string[] }> {
    if (!headers.has("Cookie") && !headers.has("Authorization")) return { cookies: [] };
    let cookies: string[] = [];
    const caller = await this.recent.of(`${headers.get("Authorization")}\n${headers.get("Cookie")}`, async () => {
      const { response, headers: sent } = await this.auth.api
        .getSession({ headers, returnHeaders: true })
        // Extending it is a write, which a full disk must not make a condition of reading.
        .catch(() => this.auth.api.getSession({ headers, query: { disableRefresh: true }, returnHeaders: true }));
      cookies = sent?.getSetCookie() ?? [];
      return response ? { id: response.user.id, isOrganiser: isOrganiser(response.user) } : undefined;
    });
    return { caller, cookies };
  }

  find(typedId: string): Promise<Account | undefined> {
    const account = this.db.selectFrom("user").selectAll().where("username", "=", normalise(typedId));
    return account.$castTo<Account>().executeTakeFirst();
  }

  async organiser(): Promise<Account> {
    return (await this.find(ORGANISER_ID)) as Account;
  }

  async userOf({ id }: Pick<Caller, "id">): Promise<User> {
    const row = await this.db.selectFrom("user").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
    return {
      id: row.displayUsername,
      name: row.name,
      is_organiser: isOrganiser(row),
      has_first_password: row.has_first_password === 1,
    };
  }

  /** With `isSelfMade`, its owner has chosen the id and the password. */
  async create(
    { id, name, password }: { id: string; name: string; password: string },
    { isSelfMade = false, role = "user" as "user" | typeof ORGANISER_ROLE } = {},
  ): Promise<Account> {
    // better-auth needs an address, and the site sends no mail.
    const email = `${randomUUID()}@agon.invalid`;
    const body = { email, name, password, role, data: { username: id, displayUsername: id } };
    const { user } = await this.auth.api.createUser({ body }).catch(async (error: unknown) => {
      throw (await this.find(id)) ? new Refusal(409, "account.taken", { id }) : error;
    });
    if (isSelfMade) await this.mark(user.id, { is_self_made: 1, has_first_password: 0 });
    return (await this.find(id)) as Account;
  }

  async signIn(username: string, password: string): Promise<SignedIn> {
    const { response, headers } = await this.auth.api
      .signInUsername({ body: { username, password }, returnHeaders: true })
      .catch(refusing(new Refusal(401, "account.wrongPassword")));
    await this.mark(response.user.id, { has_signed_in: 1 });
    return { token: response.token, user: await this.userOf(response.user), cookies: headers.getSetCookie() };
  }

  async signOut(headers: Headers): Promise<string[]> {
    return (await this.auth.api.signOut({ headers, returnHeaders: true })).headers.getSetCookie();
  }

  async changePassword(headers: Headers, currentPassword: string, newPassword: string): Promise<SignedIn> {
    const { response, headers: sent } = await this.auth.api
      .changePassword({
        headers,
        body: { currentPassword, newPassword, revokeOtherSessions: true },
        returnHeaders: true,
      })
      .catch(refusing(new Refusal(400, "account.wrongCurrentPassword")));
    await this.mark(response.user.id, { has_first_password: flag(newPassword === currentPassword) });
    return { token: response.token as string, user: await this.userOf(response.user), cookies: sent.getSetCookie() };
  }

  /** Gives the account a new first password, and ends its sessions. */
  async resetPassword({ id }: Account, password = newPassword()): Promise<string> {
    const { internalAdapter, password: hasher } = await this.auth.$context;
    const hash = await hasher.hash(password);
    // A server that was killed while it made the account may have left it without any.
    if (await internalAdapter.findCredentialAccount(id)) await internalAdapter.updatePassword(id, hash);
    else await internalAdapter.linkAccount({ userId: id, accountId: id, providerId: "credential", password: hash });
    await internalAdapter.deleteUserSessions(id);
    await this.mark(id, { has_first_password: 1, is_self_made: 0 });
    return password;
  }

  /** Makes the organiser's account if need be. While that has no password of its owner's, it gives a token for `setUp`. */
  async prepareOrganiser(password: string | undefined, isReset: boolean): Promise<string | undefined> {
    const account =
      (await this.find(ORGANISER_ID)) ??
      (await this.create({ id: ORGANISER_ID, name: ORGANISER_ID, password: newPassword() }, { role: ORGANISER_ROLE }));
    if (!account.has_first_password && !isReset) return undefined;
    // Only the link that was printed last works.
    const { adapter } = await this.auth.$context;
    await adapter.deleteMany({ model: "verification", where: [{ field: "value", value: account.id }] });
    await this.resetPassword(account, password);
    if (password !== undefined) return void (await this.mark(account.id, { has_first_password: 0 }));
    const token = new Promise<string>((resolve) => {
      this.onResetToken = resolve;
    });
    await this.auth.api.requestPasswordReset({ body: { email: account.email } });
    return token;
  }

  async setUp(token: string, newPassword: string): Promise<SignedIn> {
    await this.auth.api
      .resetPassword({ body: { token, newPassword } })
      .catch(refusing(new Refusal(403, "account.usedLink")));
    await this.mark((await this.organiser()).id, { has_first_password: 0 });
    return this.signIn(ORGANISER_ID, newPassword);
  }

  private async mark(id: string, values: Partial<Tables["user"]>): Promise<void> {
    await this.db.updateTable("user").set(values).where("id", "=", id).execute();
  }
}
