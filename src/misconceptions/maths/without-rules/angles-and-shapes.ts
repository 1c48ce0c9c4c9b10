import type { BeliefsWithoutRules } from '../misconception';

export const ANGLES_AND_SHAPES_WITHOUT_RULES: BeliefsWithoutRules = {
  Angles: [
    {
      id: 'diagram-is-to-scale',
      belief: 'An angle or a length is the size that it looks in the diagram.',
      feedback:
        'A diagram is often only a sketch. Use the numbers and the markings, and give a reason.',
      teacherNote: 'Draw diagrams badly on purpose.',
    },
    {
      id: 'longer-arms-make-a-larger-angle',
      belief: 'An angle with longer arms is a larger angle.',
      feedback: 'An angle is an amount of turn. The length of its arms makes no difference.',
      teacherNote: 'Lay a small and a large set square on top of each other.',
    },
    {
      id: 'reads-the-other-protractor-scale',
      belief: 'Either scale on a protractor gives the size of an angle.',
      feedback: 'Use the scale that has 0 on one arm of the angle, and count up from there.',
      teacherNote: 'Decide whether the angle is acute, obtuse or reflex before measuring it.',
    },
    {
      id: 'mixes-up-angle-names',
      belief: 'Acute, obtuse and reflex can be used for any angle.',
      feedback: 'Acute is under 90°, obtuse is between 90° and 180°, and reflex is over 180°.',
      teacherNote: 'Test each angle against the corner and the edge of a sheet of paper.',
    },
    {
      id: 'angle-letters-go-in-any-order',
      belief: 'The three letters that name an angle can be written in any order.',
      feedback:
        'The middle letter is the corner where the angle is. The other two are along its arms.',
      teacherNote: 'Trace the three letters in order with a finger.',
    },
    {
      id: 'mixes-up-parallel-line-angles',
      belief: 'Alternate, corresponding and co-interior angles are the same pair.',
      feedback:
        'Corresponding angles are in matching places. Alternate angles are on opposite sides, and co-interior angles on the same side, between the lines.',
      teacherNote: 'Slide or turn tracing paper to carry one angle onto its partner.',
    },
    {
      id: 'angle-facts-need-no-parallels',
      belief: 'Alternate and corresponding angles are equal even when the lines are not parallel.',
      feedback: 'They are equal only between parallel lines. Look for the arrows.',
      teacherNote: 'Tilt one line in a dynamic diagram, and watch the two angles part.',
    },
    {
      id: 'base-angles-are-at-the-bottom',
      belief: 'The equal angles of an isosceles triangle are the two at the bottom.',
      feedback: 'They are opposite the two equal sides, whichever way up the triangle is.',
      teacherNote:
        'Draw isosceles triangles in many positions, and mark the line of symmetry first.',
    },
    {
      id: 'bearing-starts-anywhere',
      belief: 'A bearing can be measured from any direction, or either way round.',
      feedback:
        'A bearing starts from north at the place that you are leaving, turns clockwise, and has three digits.',
      teacherNote: 'Draw the north line at the “from” point first.',
    },
    {
      id: 'circle-angles-are-all-equal',
      belief: 'The angle at the centre of a circle is equal to the angle at the edge.',
      feedback:
        'Two angles that stand on one arc are not equal if one is at the centre. That one is double.',
      teacherNote: 'Drag the point round the circle in a dynamic diagram, with both angles shown.',
    },
  ],
  'Properties of shapes': [
    {
      id: 'regular-needs-only-equal-sides',
      belief: 'A polygon is regular if its sides are equal, or if its angles are.',
      feedback: 'A regular polygon has both: equal sides and equal angles.',
      teacherNote: 'Ask why a rhombus and a rectangle each fail.',
    },
    {
      id: 'shape-has-only-one-name',
      belief: 'A square is not a rectangle, and a rectangle is not a parallelogram.',
      feedback:
        'A shape belongs to every family whose rules it meets. A square is a special rectangle.',
      teacherNote: 'Sort quadrilaterals into nested loops by their definitions.',
    },
    {
      id: 'turned-shape-is-another-shape',
      belief: 'A shape changes its name when it is turned.',
      feedback:
        'Turning changes neither its sides nor its angles. A tilted square is still a square.',
      teacherNote: 'Show shapes in unusual positions and proportions from the start.',
    },
    {
      id: 'mixes-up-triangle-names',
      belief: 'Scalene, isosceles and equilateral can be used for any triangle.',
      feedback:
        'Equilateral has three equal sides, isosceles has two, and scalene has none. The last two can have a right angle.',
      teacherNote: 'Fill in a grid of side names against angle names.',
    },
    {
      id: 'mixes-up-polygon-names',
      belief: 'A polygon’s name does not say how many sides it has.',
      feedback: 'Pent is 5, hex is 6, oct is 8 and dec is 10. Every side of a polygon is straight.',
      teacherNote: 'Link the prefixes to other words, such as octopus and decade.',
    },
    {
      id: 'diagonals-are-always-alike',
      belief:
        'The diagonals of every quadrilateral are equal, and cut each other in half at right angles.',
      feedback:
        'That is so for a square. A rectangle’s are equal, a rhombus’s cross at right angles, and a kite has just one cut in half.',
      teacherNote: 'Cross two straws in different ways, and join their ends.',
    },
    {
      id: 'swaps-parallel-and-perpendicular',
      belief: 'Parallel and perpendicular mean the same, or just mean that lines cross.',
      feedback:
        'Parallel lines never meet, and are marked with arrows. Perpendicular lines meet at a right angle.',
      teacherNote: 'Find both in the room, in slanting as well as upright positions.',
    },
    {
      id: 'mixes-up-circle-parts',
      belief: 'Radius, diameter, chord and arc can name any line in a circle.',
      feedback:
        'A radius goes from the centre to the edge, and a diameter right across through it. A chord joins two points, and an arc is part of the edge.',
      teacherNote: 'Have pupils stand in a circle, and make each part with rope.',
    },
    {
      id: 'mixes-up-faces-edges-vertices',
      belief: 'Faces, edges and vertices are the same, and only visible ones count.',
      feedback:
        'Faces are surfaces, edges are where two faces meet, and vertices are corners. Count the hidden ones too.',
      teacherNote: 'Mark each on a real solid with a sticker as it is counted.',
    },
    {
      id: 'pyramid-is-a-prism',
      belief: 'Any solid with triangular faces is a triangular prism.',
      feedback:
        'A prism has the same cross-section all the way along. A pyramid narrows to a point.',
      teacherNote: 'Slice solids made of modelling clay.',
    },
    {
      id: 'any-faces-make-a-net',
      belief: 'Any arrangement of a solid’s faces is a net for it.',
      feedback:
        'A net has to fold up with no gaps and no overlaps, and edges that meet must be the same length.',
      teacherNote: 'Predict, and then cut out and fold.',
    },
    {
      id: 'plan-shows-depth',
      belief: 'A plan or an elevation shows several faces of a solid in perspective.',
      feedback:
        'Each is a flat view from just one direction: from above, from the front or from the side.',
      teacherNote: 'Look at a model with one eye, level with the table.',
    },
  ],
};
