using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Perception
{
    /// <summary>The sandbox's exact ray cast, for a game that has no physics. Touching an edge blocks.</summary>
    public sealed class Obstacles
    {
        private const double Margin = 1e-6;

        // A tree of boxes: each holds one shape, or two halves of many.
        private readonly Vector low, high;
        private readonly Obstacle? shape;
        private readonly Obstacles? first, second;

        public Obstacles(IEnumerable<Obstacle> shapes)
        {
            var all = shapes.ToArray();
            if (all.Length == 0) return;
            low = new Vector(all.Min(each => each.Low.X), all.Min(each => each.Low.Y));
            high = new Vector(all.Max(each => each.High.X), all.Max(each => each.High.Y));
            if (all.Length == 1)
            {
                shape = all[0];
                return;
            }
            var (xs, ys) = (Middles(all, 0), Middles(all, 1));
            Array.Sort(xs.Max() - xs.Min() >= ys.Max() - ys.Min() ? xs : ys, all);
            (first, second) = (new Obstacles(all.Take(all.Length / 2)), new Obstacles(all.Skip(all.Length / 2)));
        }

        /// <summary>A <see cref="LineOfSight"/>.</summary>
        public bool IsOpen(Vector from, Vector to) =>
            Enter(from, to) == Obstacle.Miss
            || (shape != null ? shape.Cast(from, to) == Obstacle.Miss : first == null || (first.IsOpen(from, to) && second!.IsOpen(from, to)));

        /// <summary>
        /// A <see cref="GroundCast"/>, in the plane. Where faces meet it gives the one that points most
        /// upwards, so that a seam is no wall.
        /// </summary>
        public Vector? NormalAtFirstHit(Vector from, Vector to)
        {
            var fraction = Nearest(from, to, Obstacle.Miss);
            if (fraction == Obstacle.Miss) return null;
            var ray = Maths.Flat(Maths.Offset(from, to));
            Vector? normal = null;
            RaiseNormal(from, to, fraction, ref normal);
            // It began inside a shape.
            if (normal == null) Obstacle.Raise(ray, ray, ref normal);
            return normal ?? new Vector(0, 1);
        }

        private static double[] Middles(Obstacle[] shapes, int axis) =>
            Array.ConvertAll(shapes, each => Maths.Along(each.Low, axis) + Maths.Along(each.High, axis));

        private double Enter(in Vector from, in Vector to) => Obstacle.CastAtBox(low, high, from, to, Margin);

        private double Nearest(in Vector from, in Vector to, double least)
        {
            if (Enter(from, to) >= least) return least;
            if (shape != null) return Math.Min(least, shape.Cast(from, to));
            return first == null ? least : second!.Nearest(from, to, first.Nearest(from, to, least));
        }

        private void RaiseNormal(in Vector from, in Vector to, double fraction, ref Vector? normal)
        {
            if (Enter(from, to) > fraction + Obstacle.SamePlace) return;
            first?.RaiseNormal(from, to, fraction, ref normal);
            second?.RaiseNormal(from, to, fraction, ref normal);
            if (shape == null || shape.Cast(from, to) > fraction + Obstacle.SamePlace) return;
            var ray = Maths.Flat(Maths.Offset(from, to));
            shape.RaiseNormal(Maths.Moved(Maths.Flat(from), ray, fraction), ray, ref normal);
        }
    }
}
