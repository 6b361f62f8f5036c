using System;

namespace Switchpoint.Perception
{
    public sealed class SightSettings
    {
        public double Range { get; set; } = 10;

        /// <summary>The cone's full angle in degrees, up to 360.</summary>
        public double Fov { get; set; } = 120;

        /// <summary>How far something that is already seen stays in sight. <see cref="Range"/> by default.</summary>
        public double? LoseRange { get; set; }

        /// <summary>From the position to the eye, along the world's axes.</summary>
        public Vector Eye { get; set; }

        /// <summary>Seconds between two looks. With 0, every update has one.</summary>
        public double Interval { get; set; }
    }

    /// <summary>The defaults are those of an NPC in the sandbox.</summary>
    public sealed class PerceiverSettings
    {
        /// <summary>Null is blind.</summary>
        public SightSettings? Sight { get; set; } = new SightSettings();

        /// <summary>How far it hears a noise of loudness 1. 0 is deaf.</summary>
        public double HearingRange { get; set; } = 8;

        /// <summary>Whether it feels contacts and hits.</summary>
        public bool Touch { get; set; } = true;

        /// <summary>How long after its trace a percept that is not active is forgotten.</summary>
        public double MemorySeconds { get; set; } = 20;

        /// <summary>How far ahead a position is predicted at most.</summary>
        public double PredictSeconds { get; set; } = 1;

        internal void Check()
        {
            Maths.CheckAmount(HearingRange, nameof(HearingRange));
            Maths.CheckAmount(MemorySeconds, nameof(MemorySeconds));
            Maths.CheckAmount(PredictSeconds, nameof(PredictSeconds));
            if (Sight == null) return;
            Maths.CheckAmount(Sight.Range, nameof(Sight.Range));
            Maths.CheckAmount(Sight.Interval, nameof(Sight.Interval));
            if (!(Sight.Fov > 0 && Sight.Fov <= 360))
                throw Maths.Refusal($"Fov must be above 0 and at most 360, but is {Sight.Fov}.");
            if (!((Sight.LoseRange ?? Sight.Range) >= Sight.Range))
                throw Maths.Refusal($"LoseRange ({Sight.LoseRange}) must be no less than Range ({Sight.Range}).");
        }
    }

    /// <summary>Whether nothing stands between two points.</summary>
    public delegate bool LineOfSight(Vector from, Vector to);

    public sealed class SensesOptions<T>
    {
        /// <summary>2 or 3. With 2, every z is ignored.</summary>
        public int Dimensions { get; set; } = 3;

        /// <summary>The game's ray cast against walls. Without it nothing is in the way.</summary>
        public LineOfSight? IsVisible { get; set; }

        /// <summary>The same for sound.</summary>
        public LineOfSight? IsAudible { get; set; }

        /// <summary>Of the first thing towards the second. By team, unless this is given.</summary>
        public Func<T, T, Attitude>? Attitude { get; set; }

        /// <summary>Called in order as an update ends, or at once for <c>Forget</c>.</summary>
        public Action<PerceptEvent<T>>? OnEvent { get; set; }
    }

    public static class Attitudes
    {
        /// <summary>Teammates are friendly, other teams are hostile, and having no team is neutral.</summary>
        public static Attitude ByTeam(string? team, string? other) =>
            team == null || other == null ? Attitude.Neutral : team == other ? Attitude.Friendly : Attitude.Hostile;
    }
}
