using System;

namespace Switchpoint.Perception
{
    internal static class Maths
    {
        /// <summary>Keeps a target on the very edge of a range or a cone inside, in spite of rounding.</summary>
        public const double Edge = 1e-9;

        public static Vector Offset(in Vector from, in Vector to) =>
            new Vector(to.X - from.X, to.Y - from.Y, to.Z - from.Z);

        /// <summary>A point moved some times along a vector. It has a z only if either has.</summary>
        public static Vector Moved(in Vector point, in Vector by, double times = 1) =>
            point.HasZ || by.HasZ
                ? new Vector(point.X + by.X * times, point.Y + by.Y * times, point.Z + by.Z * times)
                : new Vector(point.X + by.X * times, point.Y + by.Y * times);

        public static Vector Flat(in Vector vector) => new Vector(vector.X, vector.Y);

        public static double Dot(in Vector a, in Vector b) => a.X * b.X + a.Y * b.Y + a.Z * b.Z;

        public static double Cross(in Vector a, in Vector b) => a.X * b.Y - a.Y * b.X;

        public static double Length(in Vector vector) => Math.Sqrt(Dot(vector, vector));

        public static double Distance(in Vector a, in Vector b) => Length(Offset(a, b));

        public static double Along(in Vector vector, int axis) => axis == 0 ? vector.X : axis == 1 ? vector.Y : vector.Z;

        /// <summary>A Shell sort, since Array.Sort allocates on some runtimes.</summary>
        public static void Sort<TNumber>(TNumber[] numbers, int count) where TNumber : IComparable<TNumber>
        {
            var gap = 1;
            while (gap < count / 3) gap = 3 * gap + 1;
            for (; gap > 0; gap /= 3)
                for (var next = gap; next < count; next++)
                {
                    var (number, place) = (numbers[next], next);
                    for (; place >= gap && numbers[place - gap].CompareTo(number) > 0; place -= gap)
                        numbers[place] = numbers[place - gap];
                    numbers[place] = number;
                }
        }

        public static void CheckAmount(double value, string name)
        {
            if (!(value >= 0)) throw Refusal($"{name} must be 0 or more, but is {value}.");
        }

        public static ArgumentException Refusal(FormattableString message) =>
            new ArgumentException(FormattableString.Invariant(message));
    }
}
