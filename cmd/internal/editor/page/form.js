// The form of what is selected.

/** Moves the keyboard to the form's first field. */
export function focusForm() {
  /** @type {HTMLElement | null} */
  const first = document.querySelector("#form .field :is(input, textarea, select, button)");
  first?.focus();
}
