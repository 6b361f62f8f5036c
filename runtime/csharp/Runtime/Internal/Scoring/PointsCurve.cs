using System;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>A curve through points, each of which shapes the span after it.</summary>
    internal static class PointsCurve
    {
        public static Func<double, double> Read(Reader fields)
        {
            // OrderBy is stable, so points of the same x make a jump in the order written.
            var points = fields.List("keys").Select(point => new Point(point)).OrderBy(point => point.X).ToArray();
            if (points.Length == 0) fields.Report("This curve needs at least one point.", "keys");
            return x =>
            {
                if (x < points[0].X) return points[0].Y;
                for (var next = 1; next < points.Length; next++)
                {
                    if (x < points[next].X) return points[next - 1].Towards(points[next], x);
                }
                return points[^1].Y;
            };
        }

        private sealed class Point
        {
            private readonly double slopeIn;
            private readonly double slopeOut;
            private readonly string? mode;

            public Point(Reader fields)
            {
                fields.Allow("id");
                fields.Require("x", "A point needs its x.");
                fields.Require("y", "A point needs its y.");
                (X, Y) = (fields.Number("x", 0), fields.Number("y", 0));
                (slopeIn, slopeOut) = (fields.Number("in", 0), fields.Number("out", 0));
                mode = fields.Choice("mode", "linear", "smooth", "constant");
            }

            public double X { get; }
            public double Y { get; }

            public double Towards(Point right, double x)
            {
                var t = (x - X) / (right.X - X);
                var third = (right.X - X) / 3;
                return mode switch
                {
                    "constant" => Y,
                    "smooth" => Curves.Cubic(Y, Y + slopeOut * third, right.Y - right.slopeIn * third, right.Y, t),
                    _ => Numbers.Lerp(Y, right.Y, t),
                };
            }
        }
    }
}
