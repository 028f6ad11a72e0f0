import { createGrid, distanceField, type Grid, hasLineOfSight, isFree, stepDownField, type Vector } from "@agon/core";
import type { DotoBriefing, DotoRules } from "../../index.ts";
import { gap } from "../points.ts";

const WALKING = { diagonal: true };
/** A larger map is surveyed in blocks of several cells, so that a survey stays at milliseconds and a megabyte or two. */
const MOST_BLOCKS_ALONG = 512;
const SURVEY_BYTES = 48 * 2 ** 20;
const MOST_SURVEYS = 64;
/** A walk heads for the furthest block in sight, of this many along its path. */
const BLOCKS_AHEAD = 48;
/** A survey of one place serves for another if the walk between them is at most this part of the whole way. */
const NEAR_ENOUGH = 0.3;

/** For each block, the length of the walk to one goal, in blocks. */
export type Survey = Float64Array;

/** The walls and the ways round them. Unlike a `Terrain`, it is cheap for goals that move, and on huge maps. */
export class Atlas {
  private readonly rules: DotoRules;
  private readonly cells: Grid;
  /** A block is a wall if any of its cells is. */
  private readonly blocks: Grid;
  private readonly blockSize: number;
  private readonly capacity: number;
  /** The most recently used first. */
  private readonly surveys: Survey[] = [];

  constructor({ rules, map: { walls } }: DotoBriefing) {
    const [columns, rows] = [walls.length, walls[0].length];
    const stride = Math.ceil(Math.max(columns, rows) / MOST_BLOCKS_ALONG);
    this.rules = rules;
    this.cells = createGrid(columns, rows);
    this.blocks = createGrid(Math.ceil(columns / stride), Math.ceil(rows / stride));
    this.blockSize = stride * rules.room_size;
    this.capacity = Math.min(MOST_SURVEYS, SURVEY_BYTES / (Float64Array.BYTES_PER_ELEMENT * this.blocks.cells.length));
    for (let x = 0; x < columns; x++) {
      for (let y = 0; y < rows; y++) {
        if (walls[x][y] === 0) continue;
        this.cells.cells[x + y * columns] = 1;
        this.blocks.cells[Math.floor(x / stride) + Math.floor(y / stride) * this.blocks.width] = 1;
      }
    }
  }

  isFree(x: number, y: number): boolean {
    const { width, height, room_size } = this.rules;
    return x < width && y < height && isFree(this.cells, x / room_size, y / room_size);
  }

  isInSight(from: Vector, to: Vector): boolean {
    const size = this.rules.room_size;
    return hasLineOfSight(this.cells, from.x / size, from.y / size, to.x / size, to.y / size);
  }

  /** A survey of `goal`, or of a place at most `slack` from it on foot. */
  survey(goal: Vector, slack = 0): Survey {
    const block = this.openBlockNear(goal);
    const known = this.surveys.findIndex((survey) => survey[block] * this.blockSize <= slack);
    if (known < 0 && this.surveys.length >= this.capacity) this.surveys.pop();
    const survey = known < 0 ? distanceField(this.blocks, [block], WALKING) : this.surveys.splice(known, 1)[0];
    this.surveys.unshift(survey);
    return survey;
  }

  /** A survey that is good enough to set out by. */
  surveyFor(from: Vector, goal: Vector): Survey {
    return this.survey(goal, NEAR_ENOUGH * gap(from, goal));
  }

  /** `Infinity` if there is no way on foot. */
  walkLength(survey: Survey, from: Vector): number {
    return survey[this.openBlockNear(from)] * this.blockSize;
  }

  /** The blocks of the shortest walk, or the first `most` of them. */
  private pathOf(survey: Survey, from: Vector, most: number): number[] {
    const path = [this.openBlockNear(from)];
    while (path.length < most) {
      const next = stepDownField(this.blocks, survey, path[path.length - 1], WALKING);
      if (next === path[path.length - 1]) break;
      path.push(next);
    }
    return path;
  }

  /** Where to head for in a straight line. */
  waypoint(survey: Survey, from: Vector): Vector {
    const path = this.pathOf(survey, from, BLOCKS_AHEAD);
    let ahead = path.length - 1;
    while (ahead > 1 && !this.isInSight(from, this.centreOf(path[ahead]))) ahead = Math.floor(ahead * 0.7);
    return this.centreOf(path[ahead]);
  }

  /** Points along the shortest walk, `spacing` apart, from `from` to its end. */
  milestones(survey: Survey, from: Vector, spacing: number, most: number): Vector[] {
    const path = this.pathOf(survey, from, 1 + (most * spacing) / this.blockSize);
    const points = [from];
    for (const block of path) {
      const walked = (survey[path[0]] - survey[block]) * this.blockSize;
      while (points.length < most && walked >= points.length * spacing) points.push(this.centreOf(block));
    }
    return points;
  }

  private centreOf(block: number): Vector {
    const { blockSize, blocks, rules } = this;
    const middle = (index: number, border: number): number =>
      (index * blockSize + Math.min((index + 1) * blockSize, border)) / 2;
    return { x: middle(block % blocks.width, rules.width), y: middle(Math.floor(block / blocks.width), rules.height) };
  }

  /** The place's own block, unless that is a wall and one beside it is not. */
  private openBlockNear({ x, y }: Vector): number {
    const { blocks, blockSize } = this;
    const column = Math.max(0, Math.min(blocks.width - 1, Math.floor(x / blockSize)));
    const row = Math.max(0, Math.min(blocks.height - 1, Math.floor(y / blockSize)));
    const own = column + row * blocks.width;
    if (blocks.cells[own] === 0) return own;
    for (const dy of [0, -1, 1]) {
      for (const dx of [0, -1, 1]) if (isFree(blocks, column + dx, row + dy)) return own + dx + dy * blocks.width;
    }
    return own;
  }
}
