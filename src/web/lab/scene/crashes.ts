// Says in a student's words why a module stopped. Each browser has its own.

const REASONS: [RegExp, string][] = [
  [/.*Assertion failed: (.*), at: [^,]*,\d+,(\w+).*/s,
    "the assertion “$1” failed in $2"],
  [/.*unreachable.*/s,
    "your code used a null pointer, or did something else that C leaves " +
    "undefined"],
  [/.*(call stack|too much recursion).*/s,
    "your code called itself without end"],
  [/.*(indirect call|function signature|table index).*/s,
    "your code called a function through a bad pointer"],
  [/.*out of bounds.*/s,
    "your code went outside its memory, through a bad index or pointer, or " +
    "a recursion without end"],
  [/.*(divide|division|remainder) by zero.*/s,
    "your code divided an integer by zero"],
  [/.*terminated with (exit\(.*\)).*/s, "your code called $1"],
  [/^abort.*/is, "it ran out of memory, or your code called abort()"],
];

export function explainCrash({ message }: Error): string {
  const [pattern, reason] = REASONS.find(([one]) => one.test(message)) ?? [];
  return pattern ? message.replace(pattern, reason!) : message;
}
