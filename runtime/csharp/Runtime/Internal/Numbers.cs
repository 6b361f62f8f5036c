using System;

namespace Switchpoint.Internal
{
    internal static class Numbers
    {
        /// <summary>The last whole number that a double can count to.</summary>
        public const double MaxSafeInteger = 9007199254740991;

        /// <summary>Not a number gives 0.</summary>
        public static double Clamp01(double value) => value > 0 ? Math.Min(value, 1) : 0;

        /// <summary>As JavaScript's: a half goes up, and a zero keeps its sign.</summary>
        public static double Round(double value)
        {
            var above = Math.Ceiling(value);
            return above - 0.5 > value ? above - 1 : above;
        }

        /// <summary>As JavaScript's, where 1 and -1 to a power that is not finite are NaN.</summary>
        public static double Pow(double number, double exponent) =>
            exponent == 0 ? 1
            : Math.Abs(number) == 1 && !double.IsFinite(exponent) ? double.NaN
            : Math.Pow(number, exponent);

        public static double Clamp(double value, double low, double high) => Math.Min(Math.Max(value, low), high);

        public static double Lerp(double from, double to, double amount) => from + (to - from) * amount;
    }
}
