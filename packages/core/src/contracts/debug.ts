import { z } from "zod";

const color = z.string().max(40).optional();
const point = z.tuple([z.number(), z.number()]);

/** Points are `[x, y]` in the board coordinates of the seat that drew them. */
export const shapeSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("line"), points: z.array(point), color }),
  z.object({ type: z.literal("circle"), x: z.number(), y: z.number(), radius: z.number(), color }),
  z.object({ type: z.literal("rect"), x: z.number(), y: z.number(), width: z.number(), height: z.number(), color }),
  z.object({ type: z.literal("text"), x: z.number(), y: z.number(), text: z.string(), color }),
]);
export type Shape = z.infer<typeof shapeSchema>;

export const debugSchema = z.object({ text: z.string().optional(), shapes: z.array(shapeSchema).optional() });
export type Debug = z.infer<typeof debugSchema>;
