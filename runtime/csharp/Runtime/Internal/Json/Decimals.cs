using System;
using System.Globalization;
using System.Linq;
using System.Numerics;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Turns decimal digits into a double and back, exactly. Mono's own conversions differ from JavaScript's in the
    /// last digit, which would change fingerprints and what a snapshot restores.
    /// </summary>
    internal static class Decimals
    {
        private const int FractionBits = 52;
        private const int LeastPowerOfTwo = -1074;

        // The middle between two doubles never has more digits. Of later ones it counts only that they are there.
        private const int MostDigits = 770;

        // A double holds this many digits, and these powers of ten, exactly.
        private const int ExactDigits = 15;
        private static readonly double[] Tens = Enumerable.Range(0, 23).Select(at => Nearest(1, at)).ToArray();

        /// <summary>The double that is nearest to digits × 10^power.</summary>
        public static double Read(string digits, long power)
        {
            var trimmed = digits.TrimEnd('0');
            (digits, power) = (trimmed.TrimStart('0'), power + digits.Length - trimmed.Length);
            if (digits == "" || power + digits.Length < -330) return 0;
            if (power + digits.Length > 310) return double.PositiveInfinity;
            if (digits.Length <= ExactDigits && Math.Abs(power) < Tens.Length)
            {
                var whole = long.Parse(digits, CultureInfo.InvariantCulture);
                return power < 0 ? whole / Tens[-power] : whole * Tens[power];
            }
            if (digits.Length > MostDigits)
                (digits, power) = (digits[..MostDigits] + "1", power + digits.Length - MostDigits - 1);
            return Nearest(BigInteger.Parse(digits, CultureInfo.InvariantCulture), (int)power);
        }

        /// <summary>The fewest digits that read as a finite number above 0, and of those the nearest.</summary>
        public static (string Digits, int Power) Write(double number)
        {
            for (var places = 0; places < Tens.Length && number * Tens[places] < Tens[ExactDigits]; places++)
            {
                var whole = Math.Round(number * Tens[places]);
                if (whole / Tens[places] == number) return Trimmed((long)whole, -places);
            }
            var bits = BitConverter.DoubleToInt64Bits(number);
            var (exponent, fraction) = ((int)(bits >> FractionBits), bits & ((1L << FractionBits) - 1));
            var significand = exponent == 0 ? fraction : fraction + (1L << FractionBits);
            var twos = Math.Max(exponent - 1, 0) + LeastPowerOfTwo;
            // It starts where at most one decimal reads as the number. The tiniest numbers have fewer bits.
            for (var power = (int)Math.Floor(Math.Log10(number)) - (exponent == 0 ? -1 : ExactDigits - 2); ; power--)
            {
                var nearest = Scaled(significand, twos, -power, out var isAbove);
                foreach (var whole in new[] { nearest, isAbove ? nearest - 1 : nearest + 1 })
                {
                    if (whole > 0 && Nearest(whole, power) == number) return Trimmed(whole, power);
                }
            }
        }

        private static (string, int) Trimmed(long whole, int power)
        {
            for (; whole % 10 == 0; whole /= 10) power++;
            return (whole.ToString(CultureInfo.InvariantCulture), power);
        }

        private static double Nearest(BigInteger whole, int power)
        {
            // The estimate may be one too high or too low, so it starts below and goes up until 53 bits hold it.
            var size = (int)Math.Floor(BigInteger.Log(whole, 2) + power * Math.Log(10, 2));
            for (var twos = Math.Max(size - FractionBits - 1, LeastPowerOfTwo); ; twos++)
            {
                var significand = Scaled(whole, -twos, power, out _);
                if (significand > 2L << FractionBits) continue;
                // The significand's top bit carries into the exponent.
                var exponent = (long)twos - LeastPowerOfTwo;
                return exponent + (significand >> FractionBits) > 2046
                    ? double.PositiveInfinity
                    : BitConverter.Int64BitsToDouble((exponent << FractionBits) + significand);
            }
        }

        /// <summary>whole × 2^twos × 10^tens, rounded. A half goes to the even side.</summary>
        private static long Scaled(BigInteger whole, int twos, int tens, out bool isAbove)
        {
            var top = (whole << Math.Max(twos, 0)) * BigInteger.Pow(10, Math.Max(tens, 0));
            var bottom = BigInteger.Pow(10, Math.Max(-tens, 0)) << Math.Max(-twos, 0);
            var below = (long)BigInteger.DivRem(top, bottom, out var rest);
            var half = BigInteger.Compare(rest << 1, bottom);
            isAbove = half > 0 || (half == 0 && below % 2 == 1);
            return isAbove ? below + 1 : below;
        }
    }
}
