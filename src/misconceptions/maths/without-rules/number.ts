import type { BeliefsWithoutRules } from '../misconception';

export const NUMBER_WITHOUT_RULES: BeliefsWithoutRules = {
  'Written arithmetic': [
    {
      id: 'key-word-picks-the-operation',
      belief: 'One word in a problem, such as “more” or “left”, tells you which operation to use.',
      feedback:
        'The same word can go with different operations. Picture the story, and decide what is being joined, shared or compared.',
      teacherNote:
        'Set pairs of problems with the same key word and different operations, and ask for a bar model of each.',
    },
    {
      id: 'adjusts-the-wrong-way',
      belief:
        'After rounding a number to make a calculation easy, you adjust in the same direction.',
      feedback: 'If you took away too much, give some back. If you added too much, take some off.',
      teacherNote: 'Show the big jump and the correction as two arrows on a number line.',
    },
    {
      id: 'splitting-a-product-is-not-allowed',
      belief: 'A multiplication changes its value when one number is split into parts or factors.',
      feedback:
        'You can split a number, as long as every part is multiplied. 19 × 8 is 10 × 8 and 9 × 8 together.',
      teacherNote: 'Cut one array in different ways, and write the calculation for each cut.',
    },
    {
      id: 'mixes-up-laws-of-arithmetic',
      belief: 'Commutative, associative and distributive all mean the same thing.',
      feedback:
        'Commutative is about order, associative is about grouping, and distributive is about multiplying each part of a sum.',
      teacherNote: 'Match each word to an array that is turned, regrouped or split.',
    },
    {
      id: 'calculator-is-always-right',
      belief: 'A calculator gives the right answer however the calculation is typed in.',
      feedback:
        'It works out exactly what you type. Negatives, fractions and powers often need brackets, so estimate first.',
      teacherNote:
        'Give a calculation and several key sequences, and have pupils predict each display.',
    },
    {
      id: 'money-display-is-pence',
      belief: '3.5 on a calculator means £3 and 5p.',
      feedback: 'The first place after the point is tens of pence, so 3.5 is £3.50.',
      teacherNote: 'Make amounts from coins, and write each with two decimal places.',
    },
  ],
  'Place value': [
    {
      id: 'scale-goes-up-in-ones',
      belief: 'Each mark on a scale or a number line is worth 1, or 10.',
      feedback:
        'Find the gap between two labelled marks, and divide it by the number of spaces between them.',
      teacherNote: 'Show one pointer on several scales, and have pupils label every mark first.',
      sameAs: { mae: 'MaE37' },
    },
    {
      id: 'counts-marks-not-spaces',
      belief: 'A number line is divided into as many parts as it has marks.',
      feedback:
        'Count the spaces between the marks. There is one fewer space than there are marks.',
      teacherNote: 'Cut a strip at its marks, and count the pieces.',
    },
  ],
  'Number facts': [
    {
      id: 'prime-factors-can-stop-early',
      belief: 'A product of prime factors may still have composite numbers in it.',
      feedback: 'Keep splitting until every number is prime. 4 and 9 can both be split again.',
      teacherNote: 'Ring each prime in a factor tree, and stop only when every branch is ringed.',
    },
    {
      id: 'every-root-is-a-surd',
      belief: 'Any number with a root sign is irrational.',
      feedback: 'A root is a surd only if it does not work out exactly. √49 is just 7.',
      teacherNote: 'Sort roots by whether they can be written without the sign.',
    },
    {
      id: 'one-example-proves-it',
      belief: 'A statement is proved by finding an example that works.',
      feedback:
        'Examples cannot cover every number. One that fails disproves it, but proving it takes an argument, often with letters.',
      teacherNote: 'Offer a pattern that works for several cases and then fails.',
    },
  ],
  Fractions: [
    {
      id: 'parts-need-not-be-equal',
      belief: 'Any shape that is cut into four pieces shows quarters.',
      feedback:
        'Quarters are four equal parts. Check that the pieces are the same size before you count them.',
      teacherNote:
        'Show shapes that are cut unequally, and ask for a line that would make the parts equal.',
      sameAs: { mae: 'MaE02' },
    },
    {
      id: 'fraction-is-shaded-over-unshaded',
      belief: 'A fraction compares the shaded parts with the unshaded parts.',
      feedback: 'The bottom number counts all of the equal parts in the whole, shaded or not.',
      teacherNote:
        'Count the whole first, and write the denominator before looking at the shading.',
      sameAs: { mae: 'MaE01' },
    },
    {
      id: 'cross-products-make-the-digits',
      belief: 'Fractions are multiplied by writing down digits from the two cross products.',
      feedback: 'Multiply the two tops, and then the two bottoms. Nothing is multiplied crossways.',
      teacherNote: 'Use an area model, and ask what each product counts.',
      sameAs: { mae: 'MaE12' },
    },
    {
      id: 'fraction-division-drops-remainders',
      belief: 'Fractions are divided by dividing tops and bottoms, and ignoring any remainders.',
      feedback:
        'A remainder cannot be thrown away. Multiply by the reciprocal of the second fraction.',
      teacherNote: 'Check by multiplying the answer by the divisor.',
      sameAs: { mae: 'MaE14' },
    },
    {
      id: 'no-fraction-between-neighbours',
      belief: 'There is no fraction between 1/5 and 1/4.',
      feedback:
        'Cut the parts smaller. As fortieths they are 8/40 and 10/40, with 9/40 between them.',
      teacherNote: 'Zoom in on a number line again and again, using equivalent fractions.',
    },
  ],
  Decimals: [
    {
      id: 'point-goes-in-front-of-the-sum',
      belief: 'When decimals are added, the point goes in front of the total of the digits.',
      feedback:
        'Line the points up, and add each column. The point stays between the ones and the tenths.',
      teacherNote: 'Add with money or place-value counters, and estimate first.',
      sameAs: { mae: 'MaE16' },
    },
    {
      id: 'recurring-decimal-is-its-digits',
      belief: 'A recurring decimal is equal to its first few digits over 10 or 100.',
      feedback:
        '0.3 is 3/10, but 0.333… is a little more: it is 1/3. Multiply by 10 and subtract to find the fraction.',
      teacherNote: 'Divide 1 by 3, 9 and 11, and compare the results with the decimals that stop.',
    },
  ],
  Rounding: [
    {
      id: 'estimate-means-work-it-out',
      belief: 'An estimate is the exact answer, rounded afterwards.',
      feedback:
        'Round the numbers first, usually to 1 significant figure, so that the calculation is easy.',
      teacherNote: 'Allow only a few seconds, and no written working.',
    },
    {
      id: 'rounding-up-always-overestimates',
      belief: 'Rounding any number in a calculation up makes the estimate too large.',
      feedback: 'Dividing by a larger number, or subtracting one, makes the result smaller.',
      teacherNote: 'Change the divisor a step at a time, and tabulate the quotient.',
    },
    {
      id: 'upper-bounds-give-the-upper-bound',
      belief: 'The largest result always comes from using the upper bound of every number.',
      feedback:
        'For a subtraction or a division, the largest result uses the lower bound of the second number.',
      teacherNote: 'Try all four pairs of bounds once, and look for the pattern.',
    },
  ],
  'Ratio and proportion': [
    {
      id: 'ratio-needs-matching-units',
      belief: 'A ratio can only compare amounts of the same kind, and its units can be ignored.',
      feedback:
        'Amounts of one kind must be put in the same unit first. Different kinds, such as miles and hours, make a rate.',
      teacherNote: 'Compare 50 cm : 2 m with 50 miles : 2 hours, and ask what each tells you.',
      sameAs: { mae: 'MaE24' },
    },
    {
      id: 'ratio-is-two-separate-numbers',
      belief: 'The numbers in a ratio are the actual amounts.',
      feedback: 'A ratio says how the amounts compare. 2 : 3 could be 2 and 3, or 20 and 30.',
      teacherNote: 'Make many different groups that have the same ratio.',
      sameAs: { mae: 'MaE28' },
    },
    {
      id: 'best-buy-is-the-cheapest',
      belief: 'The best value is the pack with the lowest price.',
      feedback: 'Compare the price of the same amount, such as 100 g, from each pack.',
      teacherNote: 'Use real labels, and work out both the price per gram and the grams per penny.',
    },
    {
      id: 'inverse-graph-is-a-falling-line',
      belief: 'The graph of inverse proportion is a straight line that slopes down.',
      feedback:
        'As one quantity doubles the other halves, so the graph curves, and never reaches either axis.',
      teacherNote: 'Plot the sides of all the rectangles that have an area of 24.',
    },
    {
      id: 'interest-is-always-simple',
      belief: 'Compound interest adds the same amount every year.',
      feedback: 'Each year’s interest is worked out on the new total, so it grows.',
      teacherNote: 'Tabulate both kinds year by year, and then introduce the multiplier.',
    },
    {
      id: 'density-is-the-same-as-mass',
      belief: 'The heavier of two objects is the denser.',
      feedback:
        'Density is the mass of each unit of volume. Divide the mass by the volume to compare.',
      teacherNote:
        'Weigh blocks of different sizes and materials, and read the unit as “grams in each cm³”.',
    },
  ],
  Units: [],
  Time: [
    {
      id: 'to-and-past-are-swapped',
      belief: '“Ten to twelve” is written with a 12 and a 10.',
      feedback: '“To” counts back from the next hour, so ten to twelve is 11:50.',
      teacherNote: 'Use a geared clock beside a digital one.',
    },
  ],
};
