/** Something that the user can put right. It is printed without a stack. */
export class UserError extends Error {}
