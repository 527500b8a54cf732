/** The engine's one door. README.md and docs/architecture.md say which of these are promised. */

// The rules of the game, by name.
export {
  createPlayer,
  incrementMana,
  incrementName,
  type IntOrNothing,
  introduce,
  type Player,
  revive,
  type StringOrMissing,
  title,
} from "./model/player.ts";
export {
  type Character,
  type Knight,
  showCharacters,
  showTrolls,
  type Spell,
  type Troll,
  type Wizard,
} from "./mechanics/characters/character.ts";
export {
  createKnight,
  createMonster,
  createTroll,
  createWizard,
} from "./mechanics/characters/create.ts";
export { allKnightsAlive } from "./mechanics/knights.ts";
export {
  castSpell,
  flipPicture,
  giveLife,
  makeVainWizard,
  wantonWizardry,
} from "./mechanics/spells/stock.ts";
export { CELL_PHONE, destroyPhoneTrolls } from "./mechanics/trolls.ts";
export { CLEAR, type Color, NAMED_COLORS, ROBE, substColor } from "./pictures/colors.ts";
export type { Picture } from "./pictures/picture.ts";
export { stockPicture } from "./pictures/stock.ts";

// For the other layers of this project. These may change with any release.
export * from "./english.ts";
export * from "./work.ts";

export { memo, perObject, perWorld } from "./model/caches.ts";
export * from "./model/command.ts";
export * from "./model/difference.ts";
export * from "./model/directions.ts";
export { fact, type FactKind, type Scene } from "./model/facts.ts";
export { type Grammar, namedIds, type Slot } from "./model/grammar.ts";
export { carried } from "./model/places.ts";
export { FULL_HEALTH, RESTED_MANA, TOP_LEVEL } from "./model/player.ts";
export * from "./model/script.ts";
export * from "./model/state.ts";
export * from "./model/world.ts";

export { HUE_NAMES } from "./pictures/colors.ts";
export { heightOf, paint } from "./pictures/picture.ts";
export { STOCK } from "./pictures/stock/mod.ts";

export * from "./turn/events.ts";
export { commandsOf, markPlot } from "./turn/plot.ts";
export { covers, spokenWords } from "./turn/rules.ts";
export { step } from "./turn/step.ts";
export type { Verb } from "./turn/verb.ts";
export { verbsWith } from "./turn/verbs.ts";

export { characterOf } from "./mechanics/characters/current.ts";
export { draw, dye, DYES, plainLook, type Power } from "./mechanics/characters/look.ts";
export {
  drawPose,
  type Portrait,
  portraitOf,
  type Pose,
} from "./mechanics/characters/portraits.ts";
export type { Deed } from "./mechanics/deeds.ts";
export { BARE_HANDS } from "./mechanics/fights/figures.ts";
export { type Move, MOVES, type Tactic } from "./mechanics/fights/tactics.ts";
export {
  type Chart,
  type ChartFloor,
  chartOfWorld,
  type ChartRoom,
  type ChartWay,
} from "./mechanics/map/chart.ts";
export { type Cell, layoutOf, STEPS } from "./mechanics/map/layout.ts";
export { waysText } from "./mechanics/map/text.ts";
export { RULEBOOK } from "./mechanics/mod.ts";
export type { SpellRecipe, SpellStep } from "./mechanics/spells/mod.ts";
export { idleVerb } from "./mechanics/stock/mod.ts";
export { type Counter, hasWon } from "./mechanics/story.ts";
export type { Topic } from "./mechanics/talk.ts";

export { GAME_COMMANDS } from "./parser/game-commands.ts";
export { printCommand } from "./parser/print.ts";
export { printTravel } from "./parser/whereabouts.ts";
export { fit, wordingsOf } from "./parser/wordings.ts";

export { type Budget, budgetOf, DEFAULT_STATES } from "./solver/budget.ts";
export { type Proof, prove, proveDeeds, wayToRoom } from "./solver/proof.ts";

export * from "./line/answer.ts";
export {
  type Balance,
  balanceOf,
  encountersOf,
  FIGHTS_EACH,
  type Odds,
  oddsOf,
} from "./session/balance.ts";
export { carryState } from "./session/carrying.ts";
export * from "./session/stumbles.ts";
export * from "./session/upgrading.ts";
export { tellDeadEnd } from "./session/dead-ends.ts";
export { MAX_CHAIN } from "./line/chain.ts";
export { type Hint, type HintAsked, hintFor, noHint } from "./session/hints.ts";
export * from "./session/in-memory.ts";
export * from "./session/opening.ts";
export * from "./session/play.ts";
export { warmUp } from "./session/warm-up.ts";

export { chartOf } from "./view/map.ts";
export type { Span } from "./view/mentions.ts";
export * from "./view/mod.ts";
export type { Choice, TrayQuery } from "./view/taps.ts";
export * from "./view/transcript.ts";
export { type Tray, trayOf } from "./view/tray.ts";
export { BLANK_SIGN, STRESS, type Stress } from "./model/prose.ts";
export { describeBoons } from "./mechanics/boons.ts";
export { HERE } from "./mechanics/carrying.ts";
export type { WorldTest } from "./mechanics/checks.ts";
export { scoreOf, topScore } from "./mechanics/deeds.ts";
export { choosing, type Dialogue, openChoices } from "./mechanics/dialogues.ts";
export { moneyOf } from "./mechanics/money/mod.ts";
export type { Price } from "./mechanics/money/shops.ts";
export type { Timer } from "./mechanics/timers.ts";
export { failedTests } from "./session/tests.ts";
export { type Boons, NO_BOONS, TRAITS } from "./model/boons.ts";
export { MOST_GEAR } from "./mechanics/characters/portraits.ts";
export type { Phase } from "./mechanics/fights/phases.ts";
export { HELPS } from "./mechanics/knights.ts";
export type { Perk } from "./mechanics/perks.ts";
export { restsOf } from "./mechanics/penalties.ts";
export { scramble } from "./model/chance.ts";
