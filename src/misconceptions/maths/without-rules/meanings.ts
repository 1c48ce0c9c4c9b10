// Beliefs about what an operation, a measure or a graph means, across the topics.
import type { BeliefsWithoutRules } from '../misconception';

export const MEANINGS_WITHOUT_RULES: BeliefsWithoutRules = {
  Fractions: [
    {
      id: 'fractions-lie-below-zero',
      belief: 'Fractions and decimals that are less than 1 are less than 0.',
      feedback: 'A half is more than nothing. Numbers such as 1/2 and 0.3 lie between 0 and 1.',
      teacherNote: 'Place 1/2, 0.3 and −1 on a number line that runs from −2 to 2.',
    },
    {
      id: 'simplifying-makes-a-fraction-smaller',
      belief: 'A fraction gets smaller when it is simplified.',
      feedback: 'The pieces become fewer but larger, so the amount is just the same.',
      teacherNote: 'Mark 6/8 and 3/4 on the same number line.',
    },
    {
      id: 'same-fraction-is-the-same-amount',
      belief: 'The same fraction is the same amount, whatever it is a fraction of.',
      feedback:
        'A fraction depends on its whole. Half of something small can be less than a quarter of something large.',
      teacherNote: 'Offer half of a biscuit or a quarter of a cake.',
    },
  ],
  'Written arithmetic': [
    {
      id: 'multiplying-always-makes-larger',
      belief: 'Multiplying or adding always gives a larger number.',
      feedback:
        'Multiplying by a number between 0 and 1, or adding a negative, gives less than you began with.',
      teacherNote: 'Multiply 8 by 2, 1, 1/2 and 1/4 in turn, and describe the pattern.',
    },
    {
      id: 'dividing-by-zero-gives-zero',
      belief: 'A number divided by 0 is 0.',
      feedback: 'No number of zeros adds up to 5, so 5 ÷ 0 has no answer.',
      teacherNote: 'Divide 5 by 1, 0.1 and 0.01, and see which way the answers go.',
    },
    {
      id: 'difference-moves-with-the-number-taken',
      belief: 'If you subtract a larger number, the answer goes up by the same amount.',
      feedback: 'Taking more away leaves less. The answer moves the opposite way.',
      teacherNote: 'Slide one end of a gap along a number line, and watch its length.',
    },
    {
      id: 'partial-product-can-be-left-out',
      belief:
        'In long or grid multiplication, only some parts of each number need to be multiplied together.',
      feedback:
        'Every part of one number multiplies every part of the other, and all of those products are added.',
      teacherNote: 'Draw the product as a rectangle, and find the piece that is missing.',
    },
  ],
  Rounding: [
    {
      id: 'truncating-is-rounding',
      belief: 'Truncating a number is the same as rounding it.',
      feedback: 'Truncating cuts digits off, and never raises the last one that is kept.',
      teacherNote: 'Truncate and round 3.79 to one place, and mark both on a number line.',
    },
    {
      id: 'error-interval-includes-both-ends',
      belief: 'An error interval includes its upper bound.',
      feedback: 'The upper bound itself would round up, so the interval stops just short of it.',
      teacherNote: 'Round each end of the interval, and see which one gives the number back.',
    },
  ],
  Units: [
    {
      id: 'taller-holds-more',
      belief: 'A taller or larger object always holds more, or is heavier.',
      feedback:
        'Capacity depends on width and depth too, and mass depends on what a thing is made of.',
      teacherNote: 'Pour water from a tall thin glass into a short wide one.',
    },
    {
      id: 'map-scale-has-its-own-units',
      belief: 'A scale such as 1 : 500 means 1 cm to 500 m.',
      feedback:
        'Both sides of a scale are in the same unit. Multiply first, and convert afterwards.',
      teacherNote: 'Read the scale aloud as “one of anything to 500 of the same”.',
    },
  ],
  'Ratio and proportion': [
    {
      id: 'any-straight-line-is-proportion',
      belief: 'Any straight line that slopes upwards shows direct proportion.',
      feedback:
        'In direct proportion, doubling one amount doubles the other. That needs a line through the origin.',
      teacherNote: 'Compare the cost of 2 km and 4 km in a taxi with a fixed charge.',
    },
    {
      id: 'ratio-becomes-the-equation-as-written',
      belief: 'If x : y is 1 : 2, then x = 2y.',
      feedback: 'The ratio says that y is the larger, so it is x that has to be doubled.',
      teacherNote: 'Choose two numbers in that ratio, and test the equation with them.',
    },
  ],
  Percentages: [
    {
      id: 'multiplier-is-the-decrease',
      belief: 'Multiplying by 0.7 takes off 70%.',
      feedback: 'The multiplier is the part that remains. 0.7 keeps 70%, so it takes off 30%.',
      teacherNote: 'Shade what is kept and what is lost on one bar of 100%.',
    },
  ],
  'Powers and roots': [
    {
      id: 'standard-form-sums-add-the-powers',
      belief: 'When numbers in standard form are added or subtracted, their powers of ten are too.',
      feedback: 'Write both with the same power of ten, and combine only the numbers in front.',
      teacherNote: 'Write both numbers out in full, and add them in columns.',
    },
  ],
  Equations: [
    {
      id: 'every-equation-has-one-solution',
      belief: 'Every equation has exactly one solution.',
      feedback: 'An equation can have none, two, or be true for every value.',
      teacherNote: 'Solve x + 1 = x, x² = 9 and 2(x + 1) = 2x + 2 side by side.',
    },
    {
      id: 'subject-may-be-on-both-sides',
      belief:
        'A letter is the subject once it stands alone on one side, even if it is on the other side too.',
      feedback: 'The subject appears only once. Gather its terms on one side, and factorise.',
      teacherNote: 'Try to work out its value from the rearranged formula.',
    },
  ],
  'Graphs and functions': [
    {
      id: 'points-are-joined-with-a-ruler',
      belief: 'The plotted points of any graph are joined with straight lines.',
      feedback:
        'The values between your points follow the equation too, so a curve is drawn smoothly.',
      teacherNote: 'Work out a point halfway between two plotted ones, and see where it falls.',
    },
    {
      id: 'curve-reaches-its-asymptote',
      belief: 'An exponential or reciprocal curve touches the axis in the end.',
      feedback: 'The values get as small as you like, but never become 0.',
      teacherNote: 'Keep halving 1, and ask when nothing will be left.',
    },
    {
      id: 'functions-compose-left-to-right',
      belief: 'In fg(x), f is done first.',
      feedback: 'The function next to x acts first: fg(x) means f(g(x)).',
      teacherNote: 'Draw the two machines, and feed a number through in each order.',
    },
    {
      id: 'circle-centre-keeps-the-signs',
      belief: 'The circle (x + a)² + (y + b)² = r² has its centre at (a, b).',
      feedback: 'The centre is where both brackets are 0, so both signs change.',
      teacherNote: 'Substitute the supposed centre, and see that the brackets do not vanish.',
    },
  ],
  'Symmetry and similarity': [
    {
      id: 'enlargement-always-grows',
      belief: 'An enlargement always makes a shape larger.',
      feedback:
        'A scale factor between 0 and 1 makes the image smaller, and it is still called an enlargement.',
      teacherNote: 'Describe the enlargement that takes the image back to the object.',
    },
    {
      id: 'corresponding-sides-are-found-by-position',
      belief:
        'In similar shapes, the sides that correspond are the ones in the same place on the page.',
      feedback:
        'Corresponding sides lie between the same pairs of angles, however the shapes are turned.',
      teacherNote: 'Redraw both shapes the same way up before pairing any sides.',
    },
  ],
  'Circles, solids and Pythagoras': [
    {
      id: 'slant-height-is-the-height-of-a-cone',
      belief: 'A cone’s slant height and its vertical height can stand in for each other.',
      feedback:
        'Volume uses the vertical height, and curved surface area uses the slant. Pythagoras links them.',
      teacherNote: 'Draw the right-angled triangle inside the cone.',
    },
    {
      id: 'sector-perimeter-is-only-its-arc',
      belief: 'The perimeter of a sector or a semicircle is just its curved edge.',
      feedback: 'A perimeter goes all the way round, so the straight edges count too.',
      teacherNote: 'Trace the outline with a finger, and name each piece.',
    },
  ],
  Averages: [
    {
      id: 'same-average-means-same-data',
      belief: 'Two sets of data with the same mean are much alike.',
      feedback: 'They can be spread quite differently. Compare a measure of spread too.',
      teacherNote: 'Compare 4, 5, 6 with 0, 5, 10.',
    },
  ],
  Probability: [
    {
      id: 'exclusive-means-independent',
      belief: 'Mutually exclusive events and independent events are the same thing.',
      feedback:
        'Exclusive events cannot both happen. Independent ones can, and neither changes the chance of the other.',
      teacherNote: 'Contrast heads and tails on one coin with heads on each of two coins.',
    },
  ],
  'Charts and diagrams': [
    {
      id: 'trend-goes-on-for-ever',
      belief: 'A trend can be extended safely beyond the data.',
      feedback: 'Nothing shows that the pattern holds outside the values that were measured.',
      teacherNote: 'Use a child’s growth chart to predict their height at forty.',
    },
  ],
};
