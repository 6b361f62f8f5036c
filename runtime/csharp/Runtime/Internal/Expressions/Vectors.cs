using System;

namespace Switchpoint.Internal
{
    /// <summary>Arithmetic on vectors. What is made from an unset one is unset, and a missing z counts as 0.</summary>
    internal static class Vectors
    {
        public static Vector? Add(Vector? left, Vector? right, double sign) => left is { } a && right is { } b
            ? Of(a.X + sign * b.X, a.Y + sign * b.Y, a.Z + sign * b.Z, a.HasZ || b.HasZ)
            : null;

        public static Vector? Multiply(Vector? vector, double by) =>
            vector is { } a ? Of(a.X * by, a.Y * by, a.Z * by, a.HasZ) : null;

        public static Vector? Divide(Vector? vector, double by) =>
            vector is { } a ? Of(a.X / by, a.Y / by, a.Z / by, a.HasZ) : null;

        public static double Dot(Vector? left, Vector? right) =>
            left is { } a && right is { } b ? a.X * b.X + a.Y * b.Y + a.Z * b.Z : 0;

        /// <summary>An unset place is infinitely far, so that "is it near?" is false.</summary>
        public static double Length(Vector? vector) =>
            vector.HasValue ? Math.Sqrt(Dot(vector, vector)) : double.PositiveInfinity;

        public static double Distance(Vector? a, Vector? b) => Length(Add(a, b, -1));

        public static Vector? Normalize(Vector? vector) =>
            Length(vector) is var size && size == 0 ? vector : Divide(vector, size);

        private static Vector Of(double x, double y, double z, bool hasZ) => hasZ ? new(x, y, z) : new(x, y);
    }
}
