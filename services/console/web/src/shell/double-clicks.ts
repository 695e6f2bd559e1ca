/**
 * Makes a double click on a button count once. Disabling it while it works is not enough: the
 * answer to the first click can be there before the second.
 */
export function ignoreDoubleClicks(): void {
  const ignoreRepeat = (click: MouseEvent): void => {
    if (click.detail < 2 || !(click.target as Element).closest('button')) return;
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener('click', ignoreRepeat, { capture: true });
}
