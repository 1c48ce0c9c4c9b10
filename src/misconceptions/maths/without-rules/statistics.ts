import type { BeliefsWithoutRules } from '../misconception';

export const STATISTICS_WITHOUT_RULES: BeliefsWithoutRules = {
  'Charts and diagrams': [
    {
      id: 'pictogram-symbol-is-one',
      belief: 'Each symbol in a pictogram stands for one item.',
      feedback:
        'Check the key. A symbol may stand for several, and part of a symbol for a share of that.',
      teacherNote: 'Show one pictogram with two different keys.',
    },
    {
      id: 'pie-angle-is-the-frequency',
      belief: 'The angle of a sector is the number of people in it, or their percentage.',
      feedback:
        'The angle is that group’s share of 360°. Find the fraction first, and then that fraction of the total.',
      teacherNote: 'Use a ratio table with rows for people and for degrees.',
    },
    {
      id: 'larger-sector-means-more-people',
      belief:
        'A larger sector in one pie chart means more people than a smaller sector in another.',
      feedback: 'A pie chart shows shares. To compare numbers, you need each chart’s total.',
      teacherNote: 'Compare half of a class with a tenth of a school.',
    },
    {
      id: 'stacked-bar-is-read-from-zero',
      belief: 'Each part of a stacked bar is read from the axis to its top.',
      feedback: 'An upper part starts where the one below ends. Subtract to find its size.',
      teacherNote: 'Cut a stacked bar up, and stand the parts side by side.',
    },
    {
      id: 'reads-the-nearest-label',
      belief: 'A value on a chart is the nearest number that is printed on the axis.',
      feedback: 'Work out what each small division is worth, and read across with a ruler.',
      teacherNote: 'Have pupils label the unmarked gridlines first.',
    },
    {
      id: 'how-many-more-means-total',
      belief: '“How many more?” asks for the total, or for the larger amount.',
      feedback: 'It asks for the difference. Subtract the smaller amount from the larger.',
      teacherNote: 'Shade the part of the taller bar that sticks out.',
    },
    {
      id: 'any-chart-suits-any-data',
      belief: 'Any kind of chart suits any data.',
      feedback:
        'A line graph shows change over time, a bar chart compares groups, and a pie chart shows shares of a whole.',
      teacherNote: 'Ask what a point halfway along the line between two categories would mean.',
    },
    {
      id: 'histogram-height-is-frequency',
      belief: 'The height of a histogram’s bar is its frequency.',
      feedback: 'The height is frequency density. Multiply it by the width to find the frequency.',
      teacherNote: 'Merge two classes, and see how unfair a doubled height looks.',
    },
    {
      id: 'cumulative-points-go-mid-class',
      belief: 'Cumulative frequencies are plotted at the middle of each class.',
      feedback: 'The running total is reached only at the end of the class, so plot it there.',
      teacherNote: 'Read each point aloud as “this many are no more than…”.',
    },
    {
      id: 'longer-box-holds-more-data',
      belief: 'A longer section of a box plot has more data in it.',
      feedback: 'Each section holds a quarter of the data. A longer one is more spread out.',
      teacherNote: 'Draw the box plot over a dot plot of the same data.',
    },
    {
      id: 'correlation-shows-a-cause',
      belief: 'If two things are correlated, one causes the other.',
      feedback:
        'Both may depend on something else, as ice creams and sunburn depend on the weather.',
      teacherNote: 'Collect absurd correlations, and look for the hidden cause.',
    },
    {
      id: 'best-fit-goes-through-the-origin',
      belief: 'A line of best fit must go through the origin, or join the points.',
      feedback:
        'It is one straight line that follows the trend, with the points spread evenly about it.',
      teacherNote: 'Move a thread over the scatter graph before drawing.',
    },
    {
      id: 'leaf-is-the-whole-value',
      belief: 'In a stem-and-leaf diagram, each leaf is a data value by itself.',
      feedback: 'Join the leaf to its stem, using the key: 3 and 7 may be 37 or 3.7.',
      teacherNote: 'Rebuild the original list from the diagram.',
    },
    {
      id: 'venn-overlap-is-separate',
      belief: 'The overlap of a Venn diagram is not part of either set.',
      feedback:
        'Anything in the overlap is in both sets. Anything outside both circles still counts in the total.',
      teacherNote: 'Have pupils stand in two overlapping rope loops, and count each loop.',
    },
    {
      id: 'mixes-up-set-symbols',
      belief: 'The symbols for union, intersection and complement can be swapped.',
      feedback: '∩ is in both, ∪ is in at least one, and A′ is everything that is not in A.',
      teacherNote: 'Shade each set with lines in its own direction, and compare the results.',
    },
  ],
  Averages: [
    {
      id: 'higher-average-is-more-consistent',
      belief: 'The group with the higher average, or the larger range, is the more consistent.',
      feedback:
        'Consistency is about spread. A smaller range means that the results are closer together.',
      teacherNote: 'Compare two players with the same mean and different ranges.',
    },
    {
      id: 'outlier-looks-different',
      belief: 'An outlier is the value that is written differently from the others.',
      feedback: 'An outlier is far from the rest in size. Write them all in one form, and compare.',
      teacherNote: 'Plot the values on a number line.',
    },
    {
      id: 'range-changes-with-any-shift',
      belief: 'Adding the same amount to every value changes the range.',
      feedback:
        'All the values move together, so the gap between the ends stays the same. Multiplying does change it.',
      teacherNote: 'Slide a dot plot along its axis, and then stretch it.',
    },
    {
      id: 'grouped-mean-uses-class-ends',
      belief: 'The mean of grouped data is found from the ends or the widths of the classes.',
      feedback: 'Use each class’s midpoint as its typical value. The result is an estimate.',
      teacherNote: 'Compare the estimate with the true mean of the raw data.',
    },
    {
      id: 'any-sample-is-fair',
      belief: 'Any sample, however it is chosen, stands for everyone.',
      feedback:
        'A sample can be too small, or leave some kinds of people out. Everyone should have the same chance of being picked.',
      teacherNote: 'Survey about sport at the sports club, and then at random.',
    },
  ],
  Probability: [
    {
      id: 'a-result-can-be-due',
      belief: 'After a run of heads, a tail is more likely.',
      feedback: 'A coin has no memory. Each throw has the same chances as the last.',
      teacherNote: 'Pool the class’s throws, and tally what came after three heads.',
    },
    {
      id: 'trials-must-match-the-probability',
      belief: 'The results of an experiment must match the probabilities exactly.',
      feedback: 'Results vary. They tend to get closer to the probability as the trials go on.',
      teacherNote: 'Plot the relative frequency as the trials mount up.',
    },
    {
      id: 'counts-choices-by-adding',
      belief: 'The number of combined outcomes is the sum of the numbers of choices.',
      feedback: 'Each first choice can go with every second choice, so multiply.',
      teacherNote: 'List the outcomes in a two-way grid.',
    },
    {
      id: 'order-of-outcomes-is-ignored',
      belief: 'A head and a tail is one outcome, so it is as likely as two heads.',
      feedback: 'It can happen in two ways: head then tail, or tail then head.',
      teacherNote: 'Throw two different coins, and draw the tree.',
    },
    {
      id: 'at-least-one-means-exactly-one',
      belief: '“At least one” means exactly one.',
      feedback:
        'It means one or more. It is often easiest to find the chance of none, and subtract from 1.',
      teacherNote: 'Tick every branch of the tree that fits the words.',
    },
    {
      id: 'overlapping-events-add',
      belief: 'The probability of A or B is always the sum of their probabilities.',
      feedback:
        'If both can happen together, adding counts those outcomes twice. Take the overlap off.',
      teacherNote: 'Count the hearts and the kings in a pack, on a Venn diagram.',
    },
    {
      id: 'condition-does-not-change-the-total',
      belief: 'Knowing that one event has happened leaves the total number of outcomes unchanged.',
      feedback:
        '“Given that” narrows the group. Count only the outcomes in which the condition is true.',
      teacherNote: 'Cover the rest of the two-way table before counting.',
    },
  ],
};
