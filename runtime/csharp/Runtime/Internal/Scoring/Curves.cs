using System;
using System.Linq;

namespace Switchpoint.Internal
{
    internal static class Curves
    {
        private static readonly NumberRule NotZero = new("a number other than 0", number => number != 0);
        private static readonly NumberRule Frequency =
            new("a number from -1000 to 1000", number => Math.Abs(number) <= 1000);

        // Each reads its parameters and gives its shape u(x), for x from 0 to 1.
        private static readonly (string Type, Func<Reader, Func<double, double>> Read)[] Shapes =
        {
            ("linear", _ => x => x),
            ("easeIn", EaseIn),
            ("easeOut", EaseOut),
            ("smoothstep", Smoothstep),
            ("logistic", Logistic),
            ("logit", Logit),
            ("bell", Bell),
            ("sine", Sine),
            ("step", Step),
            ("bezier", Bezier),
            ("points", PointsCurve.Read),
        };

        private static readonly string[] Types = Shapes.Select(shape => shape.Type).ToArray();

        /// <summary>A shape scaled by "from" and "to", and clamped from 0 to 1.</summary>
        public static Func<double, double> Read(Reader fields)
        {
            if (fields.Names.Count > 0) fields.Require("type", "A curve needs a type.");
            var shape = Shapes[Array.IndexOf(Types, fields.Choice("type", Types) ?? "linear")].Read(fields);
            var (from, to) = (fields.Number("from", 0), fields.Number("to", 1));
            return x => Numbers.Clamp01(Numbers.Lerp(from, to, shape(x)));
        }

        /// <summary>One coordinate of a cubic Bezier curve, from its four control values.</summary>
        public static double Cubic(double p0, double p1, double p2, double p3, double t)
        {
            var s = 1 - t;
            return s * s * (s * p0 + 3 * t * p1) + t * t * (3 * s * p2 + t * p3);
        }

        private static Func<double, double> EaseIn(Reader fields)
        {
            var exponent = fields.Number("exponent", 2, NumberRule.Positive);
            return x => Math.Pow(x, exponent);
        }

        private static Func<double, double> EaseOut(Reader fields)
        {
            var easeIn = EaseIn(fields);
            return x => 1 - easeIn(1 - x);
        }

        private static Func<double, double> Smoothstep(Reader fields)
        {
            var (start, end) = (fields.Number("start", 0), fields.Number("end", 1));
            if (start >= end)
                fields.Report($"The start ({Json.Format(start)}) must be before the end ({Json.Format(end)}).", "end");
            return x =>
            {
                var t = Numbers.Clamp01((x - start) / (end - start));
                return t * t * (3 - 2 * t);
            };
        }

        private static Func<double, double> Logistic(Reader fields)
        {
            var (steepness, midpoint) = (fields.Number("steepness", 10), fields.Number("midpoint", 0.5));
            return x => 1 / (1 + Math.Exp(-steepness * (x - midpoint)));
        }

        private static Func<double, double> Logit(Reader fields)
        {
            var (steepness, midpoint) = (fields.Number("steepness", 10, NotZero), fields.Number("midpoint", 0.5));
            return x => x is 0 or 1 ? x : Numbers.Clamp01(midpoint + Math.Log(x / (1 - x)) / steepness);
        }

        private static Func<double, double> Bell(Reader fields)
        {
            var (center, width) = (fields.Number("center", 0.5), fields.Number("width", 0.15, NumberRule.Positive));
            return x =>
            {
                var widths = (x - center) / width;
                return Math.Exp(-(widths * widths) / 2);
            };
        }

        private static Func<double, double> Sine(Reader fields)
        {
            var (frequency, phase) = (fields.Number("frequency", 1, Frequency), fields.Number("phase", 0));
            return x => 0.5 + 0.5 * Math.Sin(2 * Math.PI * (frequency * x + phase));
        }

        private static Func<double, double> Step(Reader fields)
        {
            var threshold = fields.Number("threshold", 0.5);
            return x => x >= threshold ? 1 : 0;
        }

        private static Func<double, double> Bezier(Reader fields)
        {
            // Halving this often exhausts a double, and unlike Newton's method copes with a flat stretch.
            const int Halvings = 52;
            var (x1, y1) = (fields.Number("x1", 0.25, NumberRule.Fraction), fields.Number("y1", 0.1));
            var (x2, y2) = (fields.Number("x2", 0.25, NumberRule.Fraction), fields.Number("y2", 1));
            return x =>
            {
                if (x is 0 or 1) return x;
                var (t, stride) = (0.0, 0.5);
                for (var round = 0; round < Halvings; round++, stride /= 2)
                {
                    if (Cubic(0, x1, x2, 1, t + stride) <= x) t += stride;
                }
                return Cubic(0, y1, y2, 1, t);
            };
        }
    }
}
