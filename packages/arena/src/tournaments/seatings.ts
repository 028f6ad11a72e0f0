// Who sits where in the matches that a pairing plays on one seed.
import { InputError } from "@agon/core";
import type { GameHost } from "@agon/core/host";
import { english } from "../locales/english.ts";
import { configFor, type MatchSettings } from "../matches/settings.ts";
import { separatesRoles } from "./formats/traits.ts";
import type { TournamentPlan } from "./plan.ts";

/**
 * By the number of seats, the fewest orders in which each two bots take each two seats equally often. So every bot has
 * every other as its partner, from every seat, whichever seats make a team. More seats would need too many matches.
 */
const BALANCED_ORDERS: Readonly<Record<number, readonly string[]>> = {
  3: ["012", "120", "201", "021", "210", "102"],
  4: ["0123", "1032", "2301", "3210", "0231", "1320", "2013", "3102", "0312", "1203", "2130", "3021"],
};

/** For each config, the team of each seat, numbered from 0 in the order of the seats. */
export function teamsByConfig(host: GameHost, settings: MatchSettings): number[][] {
  const { game } = host;
  return settings.configs.map((_, seed) => {
    const seats = game.seats(game.create(game.resolve(configFor(host, settings, seed), seed, settings.seats), seed));
    const teams = [...new Set(seats.map(({ team }) => team))];
    return seats.map(({ team }) => teams.indexOf(team));
  });
}

const sharesSeats = (teams: readonly number[]): boolean => new Set(teams).size < teams.length;

/** Whether some seats share a team, and are few enough for their partners to be balanced. */
export function canBalancePartners(host: GameHost, settings: MatchSettings): boolean {
  return settings.seats in BALANCED_ORDERS && teamsByConfig(host, settings).some(sharesSeats);
}

/** The team of each seat, for a tournament in which one bot plays a whole team. */
export function wholeTeamsOf(host: GameHost, settings: MatchSettings): number[] {
  const [teams, ...others] = teamsByConfig(host, settings);
  if (others.some((other) => other.join() !== teams.join())) throw new InputError(english("teams.differ"));
  if (!sharesSeats(teams) || !teams.includes(1))
    throw new InputError(english("teams.none", { game: settings.game, seats: settings.seats }));
  return teams;
}

/** The ways in which some bots can share a match's seats, taking the teams in turn. By seat, 0 is the first bot. */
export const rotations = (teams: readonly number[], bots: number): number[][] =>
  Array.from({ length: bots }, (_, shift) => teams.map((team) => (team + shift) % bots));

/** The two ways in which two bots can share a match's seats. */
export function duelSeatings(host: GameHost, settings: MatchSettings): number[][] {
  const [teams] = teamsByConfig(host, settings);
  return rotations(teams, 2);
}

/** How many bots meet in a match: one for each seat, or one for each team. */
export const pairingSize = ({ conditions, whole_teams }: TournamentPlan): number =>
  whole_teams ? new Set(whole_teams).size : conditions.seats;

function fullOrders(plan: TournamentPlan): number[][] {
  const places = plan.whole_teams ?? [...Array(plan.conditions.seats).keys()];
  if (separatesRoles(plan)) return [[...places]];
  const balanced = plan.balances_partners && !plan.whole_teams && BALANCED_ORDERS[places.length];
  if (balanced) return balanced.map((order) => [...order].map(Number));
  return rotations(places, pairingSize(plan));
}

/**
 * Each order lists, by seat, a bot's place in its pairing. At a table that a bot has left, the others take turns to fill
 * its seat as well as their own.
 */
export function seatOrders(plan: TournamentPlan, bots = pairingSize(plan)): number[][] {
  const orders = fullOrders(plan);
  if (bots >= pairingSize(plan)) return orders;
  const filled = Array.from({ length: bots }, (_, shift) =>
    orders.map((order) => order.map((place) => (place + shift) % bots)),
  );
  return [...new Map(filled.flat().map((order) => [order.join(), order])).values()];
}
