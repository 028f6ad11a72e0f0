// The small schemas that many endpoints share.
import { z } from "zod";
import { english } from "../locales/english.ts";

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 128;
export const MAX_NAME_LENGTH = 200;

const PASSWORD_LENGTH = english("value.password", { min: MIN_PASSWORD_LENGTH, max: MAX_PASSWORD_LENGTH });

export const id = z.int().positive();
export const idInQuery = z.coerce.number<number>().int().positive();
export const time = z.iso.datetime({ offset: true });
export const password = z.string().min(MIN_PASSWORD_LENGTH, PASSWORD_LENGTH).max(MAX_PASSWORD_LENGTH, PASSWORD_LENGTH);
export const done = z.object({});

/** Text of one line. Control characters would act on a terminal. */
export const line = (max = MAX_NAME_LENGTH) =>
  z
    .string()
    .trim()
    .min(1, english("value.empty"))
    .max(max, english("value.tooLong", { max }))
    .regex(/^\P{Cc}*$/u, english("value.oneLine"));

export const teamName = line(60);
/** Without its folders. */
export const fileName = line().regex(/^[^/\\]*$/, english("value.fileName"));
export const person = z.object({ id: z.string().describe("What they sign in with"), name: z.string() });

/** A list is newest first. Its next page is asked for with the last id as `before`. */
export const pageQuery = {
  before: idInQuery.optional(),
  limit: z.coerce.number<number>().int().min(1).max(100).default(20),
};
