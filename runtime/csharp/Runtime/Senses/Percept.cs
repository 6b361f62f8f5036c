namespace Switchpoint.Perception
{
    public enum Sense { Sight, Hearing, Touch, Sharing }

    public enum Attitude { Hostile, Neutral, Friendly }

    /// <summary>Seen, or the first check that failed.</summary>
    public enum Sighting { Seen, TooFar, OutsideCone, Blocked }

    public enum PerceptChange { Noticed, Lost, Forgotten }

    /// <summary>That a thing is known through one sense.</summary>
    public readonly struct Percept<T>
    {
        internal Percept(T thing, Sense sense, Attitude attitude, bool isActive) =>
            (Thing, Sense, Attitude, IsActive) = (thing, sense, attitude, isActive);

        public T Thing { get; }
        public Sense Sense { get; }
        public Attitude Attitude { get; }

        /// <summary>It is in sight or in contact now. Noises, hits and shared knowledge are never active.</summary>
        public bool IsActive { get; }
    }

    /// <summary>When and where a thing was sensed.</summary>
    public readonly struct Trace<T> where T : class
    {
        internal Trace(double time, Vector position, T? toldBy = null, double? toldTime = null) =>
            (Time, Position, ToldBy, ToldTime) = (time, position, toldBy, toldTime);

        public double Time { get; }
        public Vector Position { get; }

        /// <summary>Null unless it was shared.</summary>
        public T? ToldBy { get; }

        /// <summary>Null unless it was shared. It may be later than <see cref="Time"/>.</summary>
        public double? ToldTime { get; }
    }

    public readonly struct PerceptEvent<T>
    {
        internal PerceptEvent(T perceiver, PerceptChange type, Percept<T> percept) =>
            (Perceiver, Type, Percept) = (perceiver, type, percept);

        public T Perceiver { get; }
        public PerceptChange Type { get; }
        public Percept<T> Percept { get; }
    }
}
