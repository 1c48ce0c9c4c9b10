import { ADDING_AND_SUBTRACTING } from './arithmetic/adding-and-subtracting';
import { DECIMALS } from './arithmetic/decimals';
import { MISREAD_SIGNS } from './arithmetic/misread-signs';
import { MULTIPLYING_AND_DIVIDING } from './arithmetic/multiplying-and-dividing';
import { NEGATIVES } from './arithmetic/negatives';
import { ORDER_OF_OPERATIONS } from './arithmetic/order-of-operations';
import { WRONG_OPERATION } from './arithmetic/wrong-operation';
import { ADDING_FRACTIONS } from './fractions/adding';
import { DIVIDING_ACROSS } from './fractions/dividing-across';
import { MIXED_NUMBERS } from './fractions/mixed-numbers';
import { MULTIPLYING_FRACTIONS } from './fractions/multiplying';
import type { Misconception } from './misconception';
import { RuleBook } from './rule-book';

/** Every belief that can act on the four operations with bare numbers. They are in Check's first load. */
export const ARITHMETIC_TOPICS = {
  'Written arithmetic': [
    ADDING_AND_SUBTRACTING,
    MULTIPLYING_AND_DIVIDING,
    WRONG_OPERATION,
    MISREAD_SIGNS,
  ],
  'Negative numbers': [NEGATIVES],
  'Order of operations': [ORDER_OF_OPERATIONS],
  Fractions: [ADDING_FRACTIONS, MULTIPLYING_FRACTIONS, DIVIDING_ACROSS],
  'Mixed numbers': [MIXED_NUMBERS],
  Decimals: [DECIMALS],
} satisfies Record<string, Misconception[][]>;

export const ARITHMETIC_RULES = RuleBook.ofTopics(ARITHMETIC_TOPICS);
