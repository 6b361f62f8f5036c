using System;

namespace Switchpoint.Perception
{
    /// <summary>A shape, as a wall of the sandbox has. Without a z it spans every z.</summary>
    public sealed class Obstacle
    {
        /// <summary>Lets a ray that only touches an edge count as a hit in spite of rounding.</summary>
        private const double Touch = 1e-9;
        internal const double SamePlace = 1e-7, Miss = double.PositiveInfinity;

        private enum Kind { Box, Circle, Segment, Ramp }

        private readonly Kind kind;
        private readonly Vector a, b;
        private readonly double radius;
        private readonly Vector[] corners;

        private Obstacle(Kind kind, Vector a, Vector b, double radius, params Vector[] corners)
        {
            if (!double.IsFinite(a.X + a.Y + a.Z + b.X + b.Y + b.Z + radius))
                throw new ArgumentException($"The numbers of a {kind} must be finite.");
            (this.kind, this.a, this.b, this.radius, this.corners) = (kind, a, b, radius, Array.ConvertAll(corners, corner => Maths.Flat(corner)));
            Low = new Vector(Math.Min(a.X, b.X) - radius, Math.Min(a.Y, b.Y) - radius);
            High = new Vector(Math.Max(a.X, b.X) + radius, Math.Max(a.Y, b.Y) + radius);
        }

        /// <summary>By two opposite corners.</summary>
        public static Obstacle Box(Vector from, Vector to) =>
            new Obstacle(Kind.Box, from, to, 0, from, new Vector(to.X, from.Y), to, new Vector(from.X, to.Y));

        /// <summary>With a z, a ball.</summary>
        public static Obstacle Circle(Vector centre, double radius)
        {
            Maths.CheckAmount(radius, nameof(radius));
            return new Obstacle(Kind.Circle, centre, centre, radius);
        }

        public static Obstacle Segment(Vector from, Vector to) => new Obstacle(Kind.Segment, from, to, 0, from, to);

        /// <summary>The triangle under the slope between two points.</summary>
        public static Obstacle Ramp(Vector from, Vector to) =>
            new Obstacle(Kind.Ramp, from, to, 0, from, to, from.Y < to.Y ? new Vector(to.X, from.Y) : new Vector(from.X, to.Y));

        internal Vector Low { get; }
        internal Vector High { get; }

        private int EdgeCount => kind == Kind.Segment ? 1 : corners.Length;

        /// <summary>How far along the way it is first touched, from 0 to 1, or <see cref="Miss"/>.</summary>
        internal double Cast(in Vector from, in Vector to)
        {
            if (kind == Kind.Box) return CastAtBox(a, b, from, to, Touch);
            if (kind == Kind.Circle) return a.HasZ ? CastAtBall(from, to) : CastAtBall(Maths.Flat(from), Maths.Flat(to));
            if (kind == Kind.Ramp && IsUnderSlope(from)) return 0;
            var least = Miss;
            for (var edge = 0; edge < EdgeCount; edge++)
                least = Math.Min(least, CastAtEdge(corners[edge], corners[(edge + 1) % corners.Length], from, to));
            return least;
        }

        /// <summary>Keeps the normal that points most upwards, of the one given and its own at a point.</summary>
        internal void RaiseNormal(in Vector point, in Vector ray, ref Vector? normal)
        {
            if (kind == Kind.Circle) Raise(new Vector(point.X - a.X, point.Y - a.Y), ray, ref normal);
            for (var edge = 0; edge < EdgeCount; edge++)
            {
                var along = Maths.Offset(corners[edge], corners[(edge + 1) % corners.Length]);
                var share = Maths.Dot(Maths.Offset(corners[edge], point), along) / Maths.Dot(along, along);
                if (Maths.Distance(Maths.Moved(corners[edge], along, Math.Clamp(share, 0, 1)), point) <= SamePlace)
                    Raise(new Vector(-along.Y, along.X), ray, ref normal);
            }
        }

        internal static void Raise(in Vector outwards, in Vector ray, ref Vector? normal)
        {
            var length = Maths.Length(outwards) * (Maths.Dot(outwards, ray) > 0 ? -1 : 1);
            if (length != 0 && !(normal?.Y >= outwards.Y / length)) normal = new Vector(outwards.X / length, outwards.Y / length);
        }

        internal static double CastAtBox(in Vector a, in Vector b, in Vector from, in Vector to, double margin)
        {
            var (enter, leave) = (0.0, 1.0);
            for (var axis = 0; axis < (a.HasZ && b.HasZ ? 3 : 2); axis++)
            {
                var (start, one, other) = (Maths.Along(from, axis), Maths.Along(a, axis), Maths.Along(b, axis));
                var step = Maths.Along(to, axis) - start;
                var (low, high) = (Math.Min(one, other) - margin - start, Math.Max(one, other) + margin - start);
                if (step != 0)
                    (enter, leave) = (Math.Max(enter, Math.Min(low / step, high / step)), Math.Min(leave, Math.Max(low / step, high / step)));
                else if (low > 0 || high < 0) return Miss;
            }
            return enter <= leave ? enter : Miss;
        }

        private double CastAtBall(in Vector from, in Vector to)
        {
            var (toCentre, ray) = (Maths.Offset(from, a), Maths.Offset(from, to));
            var outside = Maths.Dot(toCentre, toCentre) - (radius + Touch) * (radius + Touch);
            if (outside <= 0) return 0;
            var (along, squared) = (Maths.Dot(toCentre, ray), Maths.Dot(ray, ray));
            var fraction = (along - Math.Sqrt(along * along - squared * outside)) / squared;
            return fraction >= 0 && fraction <= 1 ? fraction : Miss;
        }

        private static double CastAtEdge(in Vector start, in Vector end, in Vector from, in Vector to)
        {
            var (ray, edge, toStart) = (Maths.Offset(from, to), Maths.Offset(start, end), Maths.Offset(from, start));
            var (slant, onRay, onEdge) = (Maths.Cross(ray, edge), Maths.Cross(toStart, edge), Maths.Cross(toStart, ray));
            // Parallel: on one line, the ray meets the edge where it meets the edge's box.
            if (Math.Abs(slant) < Touch)
                return Math.Abs(onRay) < Touch && Math.Abs(onEdge) < Touch ? CastAtBox(start, end, from, to, Touch) : Miss;
            return IsWithin(onRay / slant) && IsWithin(onEdge / slant) ? Math.Clamp(onRay / slant, 0, 1) : Miss;
        }

        private static bool IsWithin(double fraction) => fraction >= -Touch && fraction <= 1 + Touch;

        private bool IsUnderSlope(in Vector point)
        {
            var share = (point.X - a.X) / (b.X - a.X);
            return share >= 0 && share <= 1 && point.Y >= Low.Y && point.Y <= a.Y + (b.Y - a.Y) * share;
        }
    }
}
