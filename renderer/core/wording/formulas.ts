const SYMBOLS: Record<string, string> = {
  '<=': '≤',
  '>=': '≥',
  '!=': '≠',
  '==': '=',
  '&&': 'and',
  '||': 'or',
};

export function readable(expression: string): string {
  return expression.replace(/[<>!=]=|&&|\|\|/g, (symbol) => SYMBOLS[symbol] ?? symbol);
}
