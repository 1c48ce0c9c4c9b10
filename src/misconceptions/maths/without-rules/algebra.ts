import type { BeliefsWithoutRules } from '../misconception';

export const ALGEBRA_WITHOUT_RULES: BeliefsWithoutRules = {
  'Algebraic language': [
    {
      id: 'mixes-up-algebra-words',
      belief: 'Term, expression, equation, formula and identity all mean the same thing.',
      feedback:
        'Terms add up to make an expression. An equation is true for some values, an identity for all, and a formula links quantities.',
      teacherNote:
        'Sort cards by whether they have an equals sign, and then by how many values make them true.',
    },
    {
      id: 'different-letters-cannot-be-equal',
      belief: 'Two different letters must stand for different numbers.',
      feedback: 'Different letters can have the same value. In x + y = 8, both could be 4.',
      teacherNote: 'List every whole-number solution of x + y = 8, and plot them.',
      sameAs: { mae: 'MaE47' },
    },
    {
      id: 'letter-has-one-fixed-value',
      belief: 'A letter always stands for one particular number.',
      feedback:
        'In a formula or an expression, a letter can take many values. Try several and see what changes.',
      teacherNote: 'Ask which is larger, 2n or n + 2, and build a table.',
      sameAs: { mae: 'MaE48' },
    },
    {
      id: 'letter-is-an-object',
      belief: 'A letter stands for a thing, such as a for apples.',
      feedback: 'A letter stands for a number: how many apples there are, or what one costs.',
      teacherNote: 'Have every letter defined in words that start “the number of”.',
      sameAs: { mae: 'MaE49' },
    },
    {
      id: 'minus-letter-is-negative',
      belief: '−a is always a negative number.',
      feedback: '−a is the opposite of a. If a is −3, then −a is 3.',
      teacherNote: 'Substitute positive, negative and zero values into a and −a.',
    },
    {
      id: 'formula-swaps-rate-and-fixed-charge',
      belief: 'In a formula for a cost, either number can multiply the letter.',
      feedback:
        'The amount that is paid again and again multiplies the letter. The fixed charge is added once.',
      teacherNote: 'Work out the cost for 1, 2 and 3 miles in full, and see which number repeats.',
    },
  ],
  Equations: [
    {
      id: 'negative-terms-add-to-a-positive',
      belief: 'Two negative terms in an equation add up to a positive one.',
      feedback: 'Two debts make a bigger debt: −2x and −3x together are −5x.',
      teacherNote: 'Collect terms with two-colour tiles before solving.',
      sameAs: { mae: 'MaE32' },
    },
    {
      id: 'only-one-first-step-is-right',
      belief: 'There is only one correct first step for solving an equation.',
      feedback: 'Any step is fine if it does the same to both sides. Some routes are just shorter.',
      teacherNote: 'Solve one equation in three ways, and compare the routes.',
    },
    {
      id: 'iteration-stops-after-one-step',
      belief: 'Putting the starting value into an iteration formula gives the solution.',
      feedback:
        'Each result goes back into the formula. Keep going until the digits stop changing.',
      teacherNote: 'Use the Ans key, and record every value with its subscript.',
    },
  ],
  'Simultaneous equations': [
    {
      id: 'solution-fits-one-equation',
      belief: 'A pair of values solves simultaneous equations if it fits one of them.',
      feedback: 'The same pair has to work in both. On a graph, it is where the lines cross.',
      teacherNote: 'List solutions of each equation apart, and look for the pair in both lists.',
    },
    {
      id: 'graph-solution-is-an-intercept',
      belief: 'The solution of equations on a graph is where a line crosses an axis.',
      feedback: 'Look for where the two graphs meet each other, and read off that point.',
      teacherNote: 'Draw y = 1 across the graph when solving f(x) = 1, and mark the crossing.',
    },
  ],
  Inequalities: [
    {
      id: 'shades-the-wrong-side',
      belief: 'The side of a line to shade can be told from the way that the sign points.',
      feedback: 'Test one point, such as (0, 0), in the inequality. Shade its side if it works.',
      teacherNote: 'Mark points with a tick or a cross until the region appears.',
    },
  ],
  Quadratics: [
    {
      id: 'quadratic-need-not-equal-zero',
      belief: 'A quadratic can be factorised, or put into the formula, without making one side 0.',
      feedback: 'First move every term to one side. Only then read off a, b and c.',
      teacherNote:
        'Give the same equation arranged in three ways, and ask for a, b and c each time.',
    },
    {
      id: 'no-factors-means-no-roots',
      belief: 'A quadratic that does not factorise has no solutions.',
      feedback: 'Its solutions may be surds. It has none only when b² − 4ac is negative.',
      teacherNote: 'Graph x² − 2 and x² + 2, neither of which factorises.',
    },
  ],
  Sequences: [
    {
      id: 'pattern-is-computed-not-noticed',
      belief: 'A pattern of powers has to be worked out in full, term by term.',
      feedback:
        'Look for what repeats or grows in the same way each time. That lets you jump to any term.',
      teacherNote: 'Tabulate the last digits of the powers of 2, and predict the hundredth.',
      sameAs: { mae: 'MaE03' },
    },
    {
      id: 'pattern-picture-is-only-a-count',
      belief: 'A growing pattern is described by its totals, and its shape does not matter.',
      feedback:
        'Look at which part stays the same and which part grows. Those are the two parts of the rule.',
      teacherNote: 'Colour the fixed part and the growing part differently.',
      sameAs: { mae: 'MaE35' },
    },
    {
      id: 'second-difference-is-the-coefficient',
      belief: 'The second difference of a quadratic sequence is the number in front of n².',
      feedback:
        'It is twice that number. Halve it, take that many n² away, and find the rule for what is left.',
      teacherNote: 'Find the second differences of n², 2n² and 3n².',
    },
    {
      id: 'mixes-up-named-sequences',
      belief: 'Square, triangle, cube and Fibonacci numbers cannot be told apart.',
      feedback:
        'Squares are 1, 4, 9. Triangle numbers are 1, 3, 6. Cubes are 1, 8, 27. Each Fibonacci term adds the two before it.',
      teacherNote: 'Build each sequence with counters or cubes.',
    },
  ],
  'Graphs and functions': [
    {
      id: 'graph-is-a-picture',
      belief: 'A graph is a picture of the journey, so a rising line means going uphill.',
      feedback:
        'Read the axes. On a distance–time graph, a rising line means moving away, and a flat line means stopped.',
      teacherNote: 'Have pupils walk a graph in front of the class.',
      sameAs: { mae: 'MaE36' },
    },
    {
      id: 'height-of-graph-is-its-rate',
      belief: 'The higher a graph is, the faster the quantity is changing.',
      feedback: 'How fast it changes is shown by how steep the graph is, not by how high.',
      teacherNote: 'Compare a high, flat graph with a low, steep one.',
    },
    {
      id: 'speed-graph-is-a-distance-graph',
      belief: 'A speed–time graph is read in the same way as a distance–time graph.',
      feedback:
        'On a speed–time graph a flat line is a steady speed, the gradient is acceleration, and the area is distance.',
      teacherNote: 'Draw both graphs for one journey, one above the other.',
    },
    {
      id: 'reads-the-other-axis',
      belief: 'It does not matter which quantity goes on which axis.',
      feedback:
        'The quantity that you choose goes across, and the one that depends on it goes up. Start from the axis that has your number.',
      teacherNote: 'Say “… depends on …” before labelling any axes.',
      sameAs: { mae: 'MaE44' },
    },
    {
      id: 'mixes-up-graph-shapes',
      belief: 'Quadratic, cubic, reciprocal and exponential graphs can have each other’s shapes.',
      feedback:
        'A quadratic is a U, a cubic bends twice, a reciprocal has two separate parts, and an exponential gets ever steeper.',
      teacherNote: 'Match equations, tables and graphs, testing x = 0 and a large negative x.',
    },
    {
      id: 'circle-equation-shows-the-radius',
      belief: 'In x² + y² = 16, the radius of the circle is 16.',
      feedback: 'The number is the square of the radius, so the radius is 4.',
      teacherNote: 'Derive the equation from Pythagoras, and find where the circle meets an axis.',
    },
    {
      id: 'graph-shifts-the-way-of-the-sign',
      belief: 'The graph of f(x + 2) is the graph of f(x) moved 2 to the right.',
      feedback:
        'A change inside the bracket works across, and in the opposite direction. A change outside works up or down.',
      teacherNote: 'Tabulate f(x) and f(x + 2), and follow one output from table to table.',
    },
    {
      id: 'graph-reflects-in-the-other-axis',
      belief: 'The graph of −f(x) is a reflection in the y-axis.',
      feedback: '−f(x) changes the sign of every y value, so the graph flips over the x-axis.',
      teacherNote: 'Transform three marked points before sketching.',
    },
    {
      id: 'curve-has-one-gradient',
      belief: 'A curve has one gradient, found from any two of its points.',
      feedback:
        'Its steepness keeps changing. Draw the tangent at the point, and find the gradient of that.',
      teacherNote: 'Slide a ruler along a curve, and zoom in until the curve looks straight.',
    },
  ],
};
