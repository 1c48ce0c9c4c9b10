/** The name of a <meta> element that a kit adds to its page, since the hub may be out of reach. */
export const KIT_MARK = 'whywrong-kit';
