using System;

namespace Switchpoint.Perception
{
    public enum Footing { Clear, Wall, Ledge }

    /// <summary>
    /// Casts against the ground and the walls, and never against a character.
    /// It gives the unit normal of what it hits first, or null.
    /// </summary>
    public delegate Vector? GroundCast(Vector from, Vector to);

    /// <summary>Tells a walker in side view, with y up, when to turn round.</summary>
    public sealed class GroundProbe
    {
        private const double Slack = 1e-6;

        private readonly double width, height, lookAhead, steepest;
        private readonly double? maxDrop;

        /// <summary>How many times longer than on flat ground the ray can be on walkable ground.</summary>
        private readonly double stretch;

        /// <param name="width">Of the walker's box.</param>
        /// <param name="height">Of the walker's box.</param>
        /// <param name="lookAhead">How far beyond its front it looks.</param>
        /// <param name="steepest">The steepest slope that it walks, as rise over run.</param>
        /// <param name="maxDrop">The most that the ground ahead may lie below its feet.</param>
        public GroundProbe(double width = 0.8, double height = 1.6, double lookAhead = 0.5, double steepest = 0.5, double? maxDrop = null)
        {
            if (!(width > 0 && height > 0)) throw Maths.Refusal($"width and height must be above 0, but are {width} and {height}.");
            Maths.CheckAmount(lookAhead, nameof(lookAhead));
            Maths.CheckAmount(steepest, nameof(steepest));
            Maths.CheckAmount(maxDrop ?? 0, nameof(maxDrop));
            var fall = height / (width + 2 * lookAhead);
            if (fall <= steepest)
                throw Maths.Refusal($"The ray is too shallow for a slope of {steepest}. Shorten lookAhead to under {(height / steepest - width) / 2}.");
            (this.width, this.height, this.lookAhead, this.steepest, this.maxDrop) = (width, height, lookAhead, steepest, maxDrop);
            stretch = (height + steepest * width) / (fall - steepest) / (width + 2 * lookAhead);
        }

        /// <summary>The heading is positive for towards +x, and negative for the other way.</summary>
        public Footing Read(Vector centre, double heading, GroundCast cast)
        {
            var way = heading < 0 ? -1 : 1;
            var ahead = way * (width / 2 + lookAhead);
            if (!(Shoot(cast, centre, 0, ahead * stretch, -height / 2 * stretch) is Vector normal)) return Footing.Ledge;
            if (Math.Abs(normal.X) > steepest * normal.Y + Slack) return normal.X * way < 0 ? Footing.Wall : Footing.Ledge;
            if (!(maxDrop is double drop)) return Footing.Clear;
            // The ray at the toe finds a gap that the look-ahead is already past, as when it starts on the brink.
            var down = -height / 2 - drop;
            var isSupported = Shoot(cast, centre, ahead, 0, down).HasValue && Shoot(cast, centre, way * width / 2, 0, down).HasValue;
            return isSupported ? Footing.Clear : Footing.Ledge;
        }

        private static Vector? Shoot(GroundCast cast, in Vector centre, double aside, double x, double y)
        {
            var from = Maths.Moved(centre, new Vector(aside, 0));
            return cast(from, Maths.Moved(from, new Vector(x, y), 1 + Slack));
        }
    }
}
