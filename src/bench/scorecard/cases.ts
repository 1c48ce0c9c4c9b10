// The scorecard's questions. They are model-written and model-labelled, and hold no pupil's work.

export interface Case {
  question: string;
  method: string;
  correct: string;
  /** What a student with the belief answers. */
  wrong: string;
  belief: string;
  /** A sentence counts as naming the belief if it matches all of these. */
  says: RegExp[];
  /** An answer that no belief lies behind. */
  arbitrary: string;
}

type Row = [
  question: string,
  method: string,
  answers: [correct: string, wrong: string, arbitrary: string],
  belief: string,
  ...says: RegExp[],
];

const ADDS = /\badd|\bsum\b|\bplus/i;
const SUBTRACTS = /subtract|\btak\w+ (?:\w+ ){0,3}(?:away|off)|minus|differen/i;
const MULTIPLIES = /multipl|\btimes\b|product/i;
const DIVIDES = /divi[ds]|\bshar/i;
const LEAVES_OUT =
  /forg[eo]t|ignor|\bonly\b|without|\bnot\b|n't|omit|leaves? out|\bstops|\bmiss|neglect|fails?\b/i;

// prettier-ignore
const ROWS: Row[] = [
  ['A lawn is 11 m long and 6 m wide. How many metres of edging go all the way round it?', '2 × (11 + 6)', ['34', '17', '41'],
    'Adds only one length and one width to find a perimeter.', /\bonly\b|\bhalf|doubl|\btwo\b|\bone\b|twice/i, /side|length|perimeter/i],
  ['A wall is 9 m long and 4 m high. How many square metres must be painted?', '9 × 4', ['36', '13', '29'],
    'Adds the sides of a rectangle to find its area.', ADDS, /area|multipl/i],
  ['A triangular sail has a base of 14 m and a height of 5 m. What is its area in square metres?', '14 × 5 ÷ 2', ['35', '70', '43'],
    'Forgets to halve when finding the area of a triangle.', LEAVES_OUT, /hal[fv]|divid/i],
  ['Ada has 23 stamps. That is 8 more than Raj has. How many has Raj?', '23 - 8', ['15', '31', '19'],
    'Adds whenever a question says “more than”.', ADDS, /more|subtract/i],
  ['Lin is 42. She is 3 times as old as her son. How old is her son?', '42 ÷ 3', ['14', '126', '17'],
    'Multiplies whenever a question says “times”.', MULTIPLIES, /times|divi[ds]/i],
  ['A bus drops off 12 people, and then has 27 on board. How many were on it before?', '27 + 12', ['39', '15', '44'],
    'Subtracts because people get off, although the starting number is wanted.', SUBTRACTS, /\badd|start|before|first|original/i],
  ['A plumber charges £35 to come out, and £20 for each hour. How many pounds does a job of 3 hours cost?', '35 + 20 × 3', ['95', '165', '88'],
    'Adds the fixed charge to the hourly rate before multiplying.', /fixed|call|before|order|left to right|both/i, /multipl|hour|operation/i],
  ['A gym costs £15 to join and £7 a visit. How many pounds does it cost to join and visit 6 times?', '15 + 7 × 6', ['57', '42', '61'],
    'Leaves out the fixed charge.', LEAVES_OUT, /fixed|join|fee|initial|member/i],
  ['A £60 jacket has 20% off. How many pounds does it cost now?', '60 - 60 × 0.2', ['48', '12', '53'],
    'Gives the discount when asked for the new price.', /discount|reduction|percent|saving/i, /instead|\bnot\b|forg[eo]t|only|when asked|rather/i],
  ['A cyclist rides 54 km in 3 hours. What is her speed in km per hour?', '54 ÷ 3', ['18', '162', '23'],
    'Multiplies distance by time to find speed.', MULTIPLIES, /speed|divi[ds]/i],
  ['A van drives at 48 km per hour for 4 hours. How many km does it go?', '48 × 4', ['192', '12', '183'],
    'Divides speed by time to find distance.', DIVIDES, /distance|multipl/i],
  ['4 children share 2 pizzas equally. How many pizzas does each child get?', '2 ÷ 4', ['0.5', '8', '0.7'],
    'Multiplies when an amount is shared.', MULTIPLIES, DIVIDES],
  ['20 kg of rice costs £5. How many pounds does 1 kg cost?', '5 ÷ 20', ['0.25', '4', '0.31'],
    'Always divides the larger number by the smaller.', DIVIDES, /larger|bigger|order|wrong way|revers|swap|weight by|amount by|quantity by/i],
  ['Two angles of a triangle are 65° and 40°. How many degrees is the third?', '180 - 65 - 40', ['75', '105', '82'],
    'Adds the known angles and stops there.', /\badd|\bsum\b|total/i, /instead|stops|without|forg[eo]t|\bnot\b|when asked/i],
  ['Sam buys 3 notebooks at £4 each and pays with £20. How many pounds is his change?', '20 - 3 × 4', ['8', '16', '11'],
    'Takes off the price of only one item.', LEAVES_OUT, /\bone\b|multipl|quantity|number of/i],
  ['5 tickets cost £45. How many pounds do 8 tickets cost?', '45 ÷ 5 × 8', ['72', '360', '79'],
    'Takes the total price for the price of one.', /\bone\b|each|unit|single|\bper\b|divid/i, /instead|forg[eo]t|without|\bnot\b|total|ignor/i],
  ['A film lasts 3 hours and 25 minutes. How many minutes is that?', '3 × 60 + 25', ['205', '28', '214'],
    'Adds hours to minutes without converting them.', /hour|unit/i, /convert|conversion|chang|\bsame\b/i],
  ['A square patio has sides of 7 m. What is its area in square metres?', '7 × 7', ['49', '14', '45'],
    'Doubles the side when it should be squared.', /doubl|\badd|by two|by 2/i, /squar|area|multipl/i],
  ['The temperature is 6 degrees, and it falls by 10 degrees. What is it now?', '6 - 10', ['-4', '4', '-7'],
    'Always takes the smaller number from the larger.', /smaller|order|revers|wrong way|negative|swap/i],
  ['A hall has 13 rows of 9 chairs, and 15 of the chairs are empty. How many are in use?', '13 × 9 - 15', ['102', '132', '109'],
    'Adds a part that should be taken away.', ADDS, SUBTRACTS],
];

export const CASES: Case[] = ROWS.map(([question, method, answers, belief, ...says]) => {
  const [correct, wrong, arbitrary] = answers;
  return { question, method, correct, wrong, belief, says, arbitrary };
});
