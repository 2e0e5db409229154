/** A statement that is not answered, with a message for its author. */
export class Refusal extends Error {
  override readonly name = 'Refusal'
}
