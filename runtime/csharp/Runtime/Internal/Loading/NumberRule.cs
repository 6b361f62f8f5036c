using System;

namespace Switchpoint.Internal
{
    /// <summary>What a number must be, and how to say so.</summary>
    internal sealed class NumberRule
    {
        public static readonly NumberRule Anything = new("a number", _ => true);
        public static readonly NumberRule NotNegative = new("a number, 0 or more", number => number >= 0);
        public static readonly NumberRule Positive = new("a number above 0", number => number > 0);
        public static readonly NumberRule Fraction = new("a number from 0 to 1", number => number is >= 0 and <= 1);

        public NumberRule(string expected, Func<double, bool> accepts) => (Expected, Accepts) = (expected, accepts);

        public string Expected { get; }
        public Func<double, bool> Accepts { get; }

        public static NumberRule WholeFrom(int least) =>
            new($"a whole number, {least} or more", number => number % 1 == 0 && number >= least);
    }
}
