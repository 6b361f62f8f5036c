using System;
using System.Collections.Generic;

namespace Switchpoint.Perception
{
    /// <summary>The senses of one thing. <see cref="Senses{T}.AddPerceiver"/> makes it.</summary>
    public sealed class Perceiver<T> where T : class, IThing
    {
        private const double SameTime = 1e-9;

        internal double HearingRange, LoseRange;

        private readonly Surroundings<T> surroundings;
        private readonly Presence<T> own;

        /// <summary>From 0 to 1: its own moment within the sight's interval.</summary>
        private readonly double phase;
        private bool sees, feels;
        private double range, fov, leastCosine, interval, lookedRound = -1;
        private Vector eye;

        internal Perceiver(Presence<T> own, Surroundings<T> surroundings, double phase)
        {
            (this.own, this.surroundings, this.phase) = (own, surroundings, phase);
            Memory = new PerceptMemory<T>(own.Thing, surroundings);
        }

        public T Thing => own.Thing;

        public PerceptMemory<T> Memory { get; }

        /// <summary>Copies the settings, and keeps what it remembers. Impossible ones throw, and change nothing.</summary>
        public void Configure(PerceiverSettings settings)
        {
            settings.Check();
            (HearingRange, feels) = (settings.HearingRange, settings.Touch);
            (Memory.Seconds, Memory.PredictSeconds) = (settings.MemorySeconds, settings.PredictSeconds);
            (sees, LoseRange) = (settings.Sight != null, 0);
            if (!(settings.Sight is { } sight)) return;
            (range, LoseRange, fov, interval) = (sight.Range, sight.LoseRange ?? sight.Range, sight.Fov, sight.Interval);
            eye = surroundings.Project(sight.Eye);
            leastCosine = Math.Cos(fov / 2 * Math.PI / 180) - Maths.Edge;
        }

        /// <summary>What a look at a thing would find now. It changes nothing.</summary>
        public Sighting Check(T other) =>
            Check(
                Maths.Moved(surroundings.Project(Thing.Position), eye),
                surroundings.Project(Thing.Facing),
                other,
                surroundings.Project(other.Position));

        internal void Look(NeighbourGrid<T> grid)
        {
            var isAble = sees && !own.IsAbsent;
            if (isAble && !TakeTurnToLook()) return;
            Memory.BeginRound();
            if (isAble)
            {
                var (from, facing) = (Maths.Moved(own.Position, eye), surroundings.Project(Thing.Facing));
                foreach (var other in grid.Near(from, LoseRange))
                    if (other != own && Check(from, facing, other.Thing, other.Position) == Sighting.Seen)
                        Find(other, Sense.Sight);
            }
            Memory.LoseTheRest(Sense.Sight);
        }

        internal void Feel(NeighbourGrid<T> grid)
        {
            Memory.BeginRound();
            if (feels && !own.IsAbsent)
                foreach (var other in grid.Near(own.Position, own.Reach))
                    if (other != own && own.Touches(other)) Find(other, Sense.Touch);
            Memory.LoseTheRest(Sense.Touch);
        }

        internal void FeelHit(T attacker, in Vector position)
        {
            if (feels) Memory.Record(attacker, Sense.Touch, new Trace<T>(surroundings.Time, position));
        }

        internal void Hear(T source, in Vector position, double loudness)
        {
            var reach = HearingRange * loudness;
            var isNear = reach > 0 && Maths.Distance(own.Position, position) <= reach * (1 + Maths.Edge);
            if (source != Thing && isNear && surroundings.IsAudible(position, own.Position))
                Memory.Record(source, Sense.Hearing, new Trace<T>(surroundings.Time, position));
        }

        /// <summary>What is seen now goes as it is now, and what is remembered keeps its time and place.</summary>
        internal void GatherNews(T? about, List<(T Thing, Trace<T> Trace)> news)
        {
            if (about != null) AddNews(about, news);
            else
                for (var each = Memory.First; each != null; each = each.Next)
                    if (each.NextOfThing == null) AddNews(each.Percept.Thing, news);
        }

        /// <summary>Keeps what is newer than its own knowledge.</summary>
        internal void Listen(T thing, in Trace<T> trace)
        {
            var isOld = Memory.HasFaded(trace.Time) || Memory.Best(thing)?.Trace.Time >= trace.Time;
            if (thing != Thing && !isOld) Memory.Record(thing, Sense.Sharing, trace);
        }

        private void AddNews(T thing, List<(T, Trace<T>)> news)
        {
            if (!(Memory.Best(thing) is { } best)) return;
            var (time, position) = best.IsSeen ? (surroundings.Time, best.Presence!.Position) : (best.Trace.Time, best.Trace.Position);
            news.Add((thing, new Trace<T>(time, position, Thing, surroundings.Time)));
        }

        private void Find(Presence<T> other, Sense sense) =>
            Memory.Record(other.Thing, sense, new Trace<T>(surroundings.Time, other.Position), other);

        /// <summary>True once in each interval.</summary>
        private bool TakeTurnToLook()
        {
            if (interval == 0) return true;
            var round = Math.Floor((surroundings.Time + SameTime) / interval - phase);
            var isDue = round != lookedRound;
            lookedRound = round;
            return isDue;
        }

        /// <summary>Distance, cone and line of sight, cheapest first.</summary>
        private Sighting Check(in Vector from, in Vector facing, T other, in Vector target)
        {
            if (!sees) return Sighting.TooFar;
            var way = Maths.Offset(from, target);
            var distance = Maths.Length(way);
            if (distance == 0) return Sighting.Seen;
            var reach = LoseRange > range && Memory.IsActive(other, Sense.Sight) ? LoseRange : range;
            if (!(distance <= reach * (1 + Maths.Edge))) return Sighting.TooFar;
            if (fov < 360 && !(Maths.Dot(facing, way) / (Maths.Length(facing) * distance) >= leastCosine))
                return Sighting.OutsideCone;
            return surroundings.IsVisible(from, target) ? Sighting.Seen : Sighting.Blocked;
        }
    }
}
