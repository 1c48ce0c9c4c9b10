import type { BeliefsWithoutRules } from '../misconception';

export const TRANSFORMING_AND_MEASURING_WITHOUT_RULES: BeliefsWithoutRules = {
  'Symmetry and similarity': [
    {
      id: 'any-halving-line-is-symmetry',
      belief: 'Any line that cuts a shape in half is a line of symmetry.',
      feedback:
        'The halves must land on each other when folded. A rectangle’s diagonal does not do that.',
      teacherNote: 'Fold paper rectangles and parallelograms along their diagonals.',
    },
    {
      id: 'mirror-lines-are-upright',
      belief: 'Lines of symmetry, and reflections, go only straight across or straight up.',
      feedback:
        'A mirror line can slope. Each point goes to it at a right angle, and the same distance beyond.',
      teacherNote: 'Turn the page until the mirror is upright.',
    },
    {
      id: 'reflection-is-a-slide',
      belief: 'A reflected shape faces the same way as the original.',
      feedback:
        'A reflection flips the shape. The corner nearest to the mirror stays nearest to it.',
      teacherNote: 'Reflect a letter F one corner at a time.',
    },
    {
      id: 'order-of-rotation-is-the-sides',
      belief: 'The order of rotational symmetry is the number of sides, or can be 0.',
      feedback:
        'Count how many times it looks the same in one full turn. Every shape does so at least once.',
      teacherNote: 'Turn a tracing with one corner marked.',
    },
    {
      id: 'transformation-needs-only-its-name',
      belief: 'A transformation is fully described by naming it.',
      feedback:
        'A rotation needs a centre, an angle and a direction. A reflection needs its line, and an enlargement its centre and scale factor.',
      teacherNote: 'Have one pupil carry out another’s description, unseen.',
    },
    {
      id: 'translation-counts-the-gap',
      belief: 'A translation is the number of squares between the two shapes.',
      feedback: 'Pick one corner, and count how far that same corner moves.',
      teacherNote: 'Slide a cut-out shape, with one corner marked, a square at a time.',
    },
    {
      id: 'congruent-means-same-shape',
      belief: 'Shapes are congruent if they are the same shape, or only if they face the same way.',
      feedback:
        'Congruent shapes are the same shape and the same size. They may be turned or flipped.',
      teacherNote: 'Test with tracing paper, and allow it to be turned over.',
    },
    {
      id: 'equal-angles-prove-congruence',
      belief: 'Two triangles are congruent if any three measurements match.',
      feedback: 'Three equal angles make them only similar. Use SSS, SAS, ASA or RHS.',
      teacherNote: 'Have everyone draw a triangle from the same three facts, and compare.',
    },
    {
      id: 'area-scales-like-length',
      belief: 'Doubling the lengths of a shape doubles its area and its volume.',
      feedback: 'Area is multiplied by the square of the scale factor, and volume by its cube.',
      teacherNote: 'Build a cube of side 2 from unit cubes.',
    },
    {
      id: 'vector-length-is-the-sum',
      belief: 'Vectors are combined, or measured, as if they were single numbers.',
      feedback: 'Work with the across and up parts apart. The length comes from Pythagoras.',
      teacherNote: 'Draw every vector sum nose to tail.',
    },
  ],
  'Area and perimeter': [
    {
      id: 'part-squares-count-as-whole',
      belief: 'When squares are counted, a part square counts as a whole one, or as nothing.',
      feedback: 'Pair the part squares up to make whole ones.',
      teacherNote: 'Cut off the parts, and fit them together.',
    },
    {
      id: 'compound-shape-uses-given-lengths',
      belief: 'The lengths on a compound shape can be used as they are for each of its parts.',
      feedback:
        'After you split the shape, find each part’s own lengths. Some come from subtracting.',
      teacherNote:
        'Colour all horizontal edges one colour and vertical edges another, and match their totals.',
    },
    {
      id: 'perimeter-includes-inside-lines',
      belief: 'The perimeter of a compound shape is the sum of the perimeters of its parts.',
      feedback: 'Edges where the parts join are inside the shape. Count only the outside.',
      teacherNote: 'Trace the boundary without lifting the pencil.',
    },
    {
      id: 'same-perimeter-same-area',
      belief: 'Shapes with the same perimeter have the same area.',
      feedback: 'A long thin rectangle holds less than a square with the same perimeter.',
      teacherNote: 'Make different rectangles from one loop of string.',
    },
  ],
  'Circles, solids and Pythagoras': [
    {
      id: 'sector-is-the-whole-circle',
      belief: 'An arc or a sector is worked out with the formula for the whole circle.',
      feedback:
        'It is a fraction of the circle: its angle over 360. A sector’s perimeter has two radii as well.',
      teacherNote: 'Start from halves and quarters, and write the fraction first.',
    },
    {
      id: 'any-face-is-the-cross-section',
      belief: 'The volume of a prism is the area of any face times a length.',
      feedback: 'Use the face that stays the same all the way through.',
      teacherNote: 'Stand the prism on each face in turn, and ask when its layers are all alike.',
    },
    {
      id: 'cone-volume-has-no-third',
      belief: 'A cone or a pyramid has the same volume as a prism with its base and height.',
      feedback: 'It holds one third as much. Use the perpendicular height, not the slant.',
      teacherNote: 'Pour three conefuls of water into the matching cylinder.',
    },
    {
      id: 'pythagoras-fits-any-triangle',
      belief: 'Pythagoras’ theorem works in any triangle.',
      feedback: 'It needs a right angle. Look for one, or make one by drawing a height.',
      teacherNote: 'Measure the squares on the sides of acute and obtuse triangles.',
    },
  ],
  Trigonometry: [
    {
      id: 'sides-are-named-by-position',
      belief: 'The opposite side is always upright, and the adjacent side is always at the bottom.',
      feedback:
        'The names depend on the angle. The opposite side is across from it, and the adjacent side touches it.',
      teacherNote: 'Label one triangle twice, once from each acute angle.',
    },
    {
      id: 'sine-is-a-multiplier',
      belief: 'sin 30° means sin times 30, so doubling the angle doubles its sine.',
      feedback: 'Sine is a function of the angle. To get the angle back, use the inverse sine.',
      teacherNote: 'Tabulate the sines of 30°, 60° and 90°, and plot the graph.',
    },
    {
      id: 'right-angle-ratios-fit-any-triangle',
      belief: 'SOHCAHTOA works in a triangle that has no right angle.',
      feedback:
        'With no right angle, use the sine rule for opposite pairs, or the cosine rule for two sides and the angle between them.',
      teacherNote: 'Sort problems by what is given, before solving any.',
    },
  ],
  Constructions: [
    {
      id: 'constructions-are-done-by-eye',
      belief: 'A construction can be done with any instruments, or by eye.',
      feedback:
        'Compasses mark a fixed distance, a ruler draws and measures lines, and a protractor measures angles. Leave the arcs showing.',
      teacherNote: 'Ask what each arc guarantees about the points on it.',
    },
    {
      id: 'locus-is-one-point',
      belief: 'A locus is one point, or has square corners.',
      feedback:
        'It is every point that fits the rule. Around a point or a corner, that makes part of a circle.',
      teacherNote:
        'Have pupils stand at places that fit the rule, and look at the shape that they make.',
    },
  ],
};
