using System;

namespace Switchpoint.Internal
{
    internal static class Numbers
    {
        /// <summary>The last whole number that a double can count to.</summary>
        public const double MaxSafeInteger = 9007199254740991;

        /// <summary>Not a number gives 0.</summary>
        public static double Clamp01(double value) => value > 0 ? Math.Min(value, 1) : 0;

        public static double Lerp(double from, double to, double amount) => from + (to - from) * amount;
    }
}
