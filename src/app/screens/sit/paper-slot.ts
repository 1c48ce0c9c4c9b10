/** In the pupils' file: the id of the element that holds the quiz, and the text that it replaces. */
export const PAPER_ID = 'paper';
export const PAPER_SLOT = '%WHYWRONG-PAPER%';
