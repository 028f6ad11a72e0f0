/** Each takes the schema from the version that is its index to the next. Add to the list, and never edit what is released. */
export const MIGRATIONS = [
  `-- better-auth's tables, with three columns of ours at the end of "user".
   CREATE TABLE user (
     id TEXT NOT NULL PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, emailVerified INTEGER NOT NULL,
     image TEXT, createdAt DATE NOT NULL, updatedAt DATE NOT NULL, username TEXT UNIQUE, displayUsername TEXT,
     role TEXT, banned INTEGER, banReason TEXT, banExpires DATE,
     has_first_password INTEGER NOT NULL DEFAULT 1,
     has_signed_in INTEGER NOT NULL DEFAULT 0,
     is_self_made INTEGER NOT NULL DEFAULT 0
   );
   CREATE TABLE session (
     id TEXT NOT NULL PRIMARY KEY, expiresAt DATE NOT NULL, token TEXT NOT NULL UNIQUE, createdAt DATE NOT NULL,
     updatedAt DATE NOT NULL, ipAddress TEXT, userAgent TEXT,
     userId TEXT NOT NULL REFERENCES user ON DELETE CASCADE, impersonatedBy TEXT
   );
   CREATE INDEX session_userId_idx ON session (userId);
   CREATE TABLE account (
     id TEXT NOT NULL PRIMARY KEY, accountId TEXT NOT NULL, providerId TEXT NOT NULL,
     userId TEXT NOT NULL REFERENCES user ON DELETE CASCADE, accessToken TEXT, refreshToken TEXT, idToken TEXT,
     accessTokenExpiresAt DATE, refreshTokenExpiresAt DATE, scope TEXT, password TEXT,
     createdAt DATE NOT NULL, updatedAt DATE NOT NULL
   );
   CREATE INDEX account_userId_idx ON account (userId);
   CREATE TABLE verification (
     id TEXT NOT NULL PRIMARY KEY, identifier TEXT NOT NULL, value TEXT NOT NULL, expiresAt DATE NOT NULL,
     createdAt DATE NOT NULL, updatedAt DATE NOT NULL
   );
   CREATE INDEX verification_identifier_idx ON verification (identifier);

   CREATE TABLE site (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE contest (
     id INTEGER PRIMARY KEY AUTOINCREMENT, slug TEXT NOT NULL UNIQUE, settings TEXT NOT NULL,
     join_code TEXT NOT NULL UNIQUE, season INTEGER NOT NULL DEFAULT 1
   );
   CREATE TABLE season (
     contest_id INTEGER NOT NULL REFERENCES contest ON DELETE CASCADE, number INTEGER NOT NULL,
     setup_hash TEXT NOT NULL, PRIMARY KEY (contest_id, number)
   );
   CREATE TABLE team (
     id INTEGER PRIMARY KEY AUTOINCREMENT, contest_id INTEGER NOT NULL REFERENCES contest ON DELETE CASCADE,
     name TEXT NOT NULL, name_key TEXT NOT NULL, kind TEXT NOT NULL, roster_key TEXT, invite_code TEXT UNIQUE,
     deadline INTEGER, active_version_id INTEGER, chosen_at INTEGER NOT NULL DEFAULT 0,
     is_withdrawn INTEGER NOT NULL DEFAULT 0,
     UNIQUE (contest_id, name_key), UNIQUE (contest_id, roster_key)
   );
   CREATE TABLE member (
     id INTEGER PRIMARY KEY, contest_id INTEGER NOT NULL REFERENCES contest ON DELETE CASCADE,
     user_id TEXT NOT NULL REFERENCES user, team_id INTEGER REFERENCES team ON DELETE CASCADE, student TEXT,
     UNIQUE (user_id, contest_id)
   );
   CREATE INDEX member_by_team ON member (team_id);
   CREATE TABLE roster (contest_id INTEGER PRIMARY KEY REFERENCES contest ON DELETE CASCADE, course TEXT NOT NULL);
   CREATE TABLE version (
     id INTEGER PRIMARY KEY AUTOINCREMENT, team_id INTEGER NOT NULL REFERENCES team ON DELETE CASCADE, number INTEGER,
     file_name TEXT NOT NULL, upload TEXT, bytes INTEGER NOT NULL, user_id TEXT NOT NULL REFERENCES user,
     received_at INTEGER NOT NULL, status TEXT NOT NULL, source TEXT, roles TEXT NOT NULL DEFAULT '[]', report TEXT,
     UNIQUE (team_id, number)
   );
   CREATE INDEX queued_versions ON version (id) WHERE status = 'queued';
   CREATE TABLE batch (
     id INTEGER PRIMARY KEY AUTOINCREMENT, contest_id INTEGER NOT NULL REFERENCES contest ON DELETE CASCADE,
     kind TEXT NOT NULL, season INTEGER NOT NULL, team_id INTEGER REFERENCES team ON DELETE CASCADE,
     created_at INTEGER NOT NULL, finished_at INTEGER
   );
   CREATE INDEX batch_by_contest ON batch (contest_id, kind, finished_at);
   CREATE INDEX batch_by_team ON batch (team_id, kind) WHERE team_id IS NOT NULL;
   CREATE TABLE match (
     id INTEGER PRIMARY KEY AUTOINCREMENT, contest_id INTEGER NOT NULL REFERENCES contest ON DELETE CASCADE,
     batch_id INTEGER NOT NULL REFERENCES batch ON DELETE CASCADE, kind TEXT NOT NULL, seed INTEGER NOT NULL,
     bots TEXT NOT NULL, status TEXT NOT NULL DEFAULT 'queued', record TEXT, reason TEXT,
     replay_bytes INTEGER, finished_at INTEGER
   );
   CREATE INDEX match_by_contest ON match (contest_id);
   CREATE INDEX match_by_kind ON match (contest_id, kind);
   CREATE INDEX match_by_batch ON match (batch_id, status);
   CREATE INDEX queued_matches ON match (id) WHERE status = 'queued';
   CREATE INDEX kept_replays ON match (id, replay_bytes) WHERE replay_bytes IS NOT NULL;
   CREATE TABLE match_team (
     team_id INTEGER NOT NULL, match_id INTEGER NOT NULL REFERENCES match ON DELETE CASCADE, outcome TEXT,
     PRIMARY KEY (team_id, match_id)
   ) WITHOUT ROWID;
   CREATE INDEX match_team_by_match ON match_team (match_id);
   CREATE TABLE ladder (
     contest_id INTEGER PRIMARY KEY REFERENCES contest ON DELETE CASCADE, season INTEGER NOT NULL, snapshot TEXT NOT NULL
   );
   CREATE TABLE rating_point (
     id INTEGER PRIMARY KEY, team_id INTEGER NOT NULL REFERENCES team ON DELETE CASCADE, role TEXT,
     time INTEGER NOT NULL, version INTEGER NOT NULL, rating REAL NOT NULL, error REAL NOT NULL
   );
   CREATE INDEX rating_point_by_team ON rating_point (team_id);
   CREATE TABLE quota_use (
     team_id INTEGER NOT NULL REFERENCES team ON DELETE CASCADE, quota TEXT NOT NULL, time INTEGER NOT NULL
   );
   CREATE INDEX quota_use_by_team ON quota_use (team_id, quota, time);
   CREATE TABLE final (
     id TEXT NOT NULL PRIMARY KEY, contest_id INTEGER NOT NULL REFERENCES contest ON DELETE CASCADE,
     status TEXT NOT NULL DEFAULT 'queued', reason TEXT, rounds INTEGER, revealed_rounds INTEGER NOT NULL DEFAULT 0,
     started_at INTEGER NOT NULL, finished_at INTEGER,
     request TEXT NOT NULL, entry_names TEXT NOT NULL, plan TEXT NOT NULL
   );
   CREATE TABLE log (
     id INTEGER PRIMARY KEY AUTOINCREMENT, contest_id INTEGER REFERENCES contest ON DELETE CASCADE,
     time INTEGER NOT NULL, user_id TEXT NOT NULL REFERENCES user, action TEXT NOT NULL, details TEXT NOT NULL
   );`,
];
