// For code that shows a match: a game's view, the web app and the terminal.
export { Camera, type Projection } from "./camera.ts";
export { type CanvasContext, fillCircle, fillRoundRect, lerp, SEAT_COLORS, TAU } from "./canvas.ts";
export type * from "./controls.ts";
export { drawLabel, drawNameTag, fitLabel, LABEL_FONT, type NameTag, widthOfNameTag } from "./labels.ts";
export { PageLink, type PageMessage, type PageReply } from "./page-link.ts";
export { aimCamera, type BoardContext, type Picture, paintBoard, type UnscaledScene } from "./paint.ts";
export { definePhrases, inWords } from "./phrases.ts";
export { describeResult, factsOfResult, type ResultDescription, type ResultFacts } from "./result.ts";
export { paint, type TextOptions } from "./terminal.ts";
export type * from "./types.ts";
