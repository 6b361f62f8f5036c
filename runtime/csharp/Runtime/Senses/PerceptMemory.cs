using System;
using System.Collections.Generic;

namespace Switchpoint.Perception
{
    /// <summary>What one perceiver knows.</summary>
    public sealed class PerceptMemory<T> where T : class, IThing
    {
        private const double SameTime = 1e-6;

        internal double Seconds, PredictSeconds;

        private readonly T owner;
        private readonly Surroundings<T> surroundings;
        private readonly LinkedList<Knowledge<T>> all = new();
        private readonly Dictionary<T, Knowledge<T>> firsts = new(ByIdentity<T>.Instance);
        private readonly Stack<Knowledge<T>> spare = new();
        private readonly List<Percept<T>> listed = new();
        private bool isListed;
        private long round;

        // These spare most updates from going through the percepts.
        private readonly int[] activeBySense = new int[4];
        private int found;
        private double oldest = double.PositiveInfinity;

        internal PerceptMemory(T owner, Surroundings<T> surroundings) => (this.owner, this.surroundings) = (owner, surroundings);

        /// <summary>One list, which is filled anew when it is asked for after an event.</summary>
        public IReadOnlyList<Percept<T>> Percepts
        {
            get
            {
                if (isListed) return listed;
                listed.Clear();
                for (var each = First; each != null; each = each.Next) listed.Add(each.Percept);
                isListed = true;
                return listed;
            }
        }

        internal Knowledge<T>? First => all.First?.Value;

        public bool IsActive(T thing, Sense sense) => Find(thing, sense)?.Percept.IsActive == true;

        public Trace<T>? Trace(T thing, Sense sense) => Find(thing, sense)?.Trace;

        /// <summary>The sight of a thing while that lasts, and otherwise the newest trace.</summary>
        public Trace<T>? LastKnown(T thing) => Best(thing)?.Trace;

        /// <summary>Where a thing would be if it went on as between its last two sightings.</summary>
        public Vector? Predict(T thing, double time)
        {
            var sight = Find(thing, Sense.Sight);
            if (!(sight?.Earlier is Trace<T> earlier)) return sight?.Trace.Position;
            var last = sight.Trace;
            var ahead = Math.Min(Math.Max(time - last.Time, 0), PredictSeconds);
            var predicted = Maths.Moved(last.Position, Maths.Offset(earlier.Position, last.Position), ahead / (last.Time - earlier.Time));
            return last.Position.HasZ ? predicted : Maths.Flat(predicted);
        }

        public void Forget(T thing)
        {
            while (FirstOf(thing) is { } knowledge) Drop(knowledge);
            surroundings.Deliver();
        }

        internal Knowledge<T>? FirstOf(T thing) => firsts.TryGetValue(thing, out var first) ? first : null;

        internal Knowledge<T>? Best(T thing)
        {
            Knowledge<T>? newest = null;
            for (var each = FirstOf(thing); each != null; each = each.NextOfThing)
            {
                if (each.IsSeen) return each;
                if (newest == null || each.Trace.Time > newest.Trace.Time) newest = each;
            }
            return newest;
        }

        /// <summary>With a presence, it is in sight or in contact now.</summary>
        internal void Record(T thing, Sense sense, in Trace<T> trace, Presence<T>? presence = null)
        {
            var attitude = surroundings.AttitudeOf(owner, thing);
            var old = Find(thing, sense);
            var knowledge = old ?? Add(new Percept<T>(thing, sense, attitude, false), trace);
            var before = knowledge.Percept;
            if (knowledge.Trace.Time < trace.Time) knowledge.Earlier = knowledge.Trace;
            knowledge.Trace = trace;
            if (presence == null) oldest = Math.Min(oldest, trace.Time);
            else (knowledge.Presence, knowledge.Round, found) = (presence, round, found + 1);
            var begins = presence != null && !before.IsActive;
            if (old != null && before.Attitude == attitude && !begins) return;
            if (begins) activeBySense[(int)sense]++;
            knowledge.Percept = new Percept<T>(thing, sense, attitude, begins || before.IsActive);
            Announce(PerceptChange.Noticed, knowledge.Percept);
        }

        internal void BeginRound() => (round, found) = (round + 1, 0);

        /// <summary>Ends a round of looking or feeling. What it did not record is lost.</summary>
        internal void LoseTheRest(Sense sense)
        {
            if (activeBySense[(int)sense] == found) return;
            for (var each = First; each != null; each = each.Next)
            {
                var percept = each.Percept;
                if (!percept.IsActive || percept.Sense != sense || each.Round == round) continue;
                each.Percept = new Percept<T>(percept.Thing, sense, percept.Attitude, false);
                activeBySense[(int)sense]--;
                oldest = Math.Min(oldest, each.Trace.Time);
                Announce(PerceptChange.Lost, each.Percept);
            }
        }

        internal bool HasFaded(double time) => surroundings.Time - time > Seconds + SameTime;

        internal void Fade()
        {
            if (!HasFaded(oldest)) return;
            oldest = double.PositiveInfinity;
            for (Knowledge<T>? each = First, next; each != null; each = next)
            {
                next = each.Next;
                if (each.Percept.IsActive) continue;
                if (HasFaded(each.Trace.Time)) Drop(each);
                else oldest = Math.Min(oldest, each.Trace.Time);
            }
        }

        private Knowledge<T>? Find(T thing, Sense sense)
        {
            var each = FirstOf(thing);
            while (each != null && each.Percept.Sense != sense) each = each.NextOfThing;
            return each;
        }

        private Knowledge<T> Add(Percept<T> percept, in Trace<T> trace)
        {
            var knowledge = spare.Count > 0 ? spare.Pop() : new Knowledge<T>();
            (knowledge.Percept, knowledge.Trace) = (percept, trace);
            var last = FirstOf(percept.Thing);
            while (last?.NextOfThing != null) last = last.NextOfThing;
            if (last != null) all.AddAfter(last.Link, knowledge.Link);
            else
            {
                all.AddLast(knowledge.Link);
                firsts[percept.Thing] = knowledge;
            }
            return knowledge;
        }

        private void Drop(Knowledge<T> knowledge)
        {
            var percept = knowledge.Percept;
            if (firsts[percept.Thing] == knowledge)
            {
                if (knowledge.NextOfThing is { } next) firsts[percept.Thing] = next;
                else firsts.Remove(percept.Thing);
            }
            all.Remove(knowledge.Link);
            (knowledge.Percept, knowledge.Trace, knowledge.Earlier, knowledge.Presence) = (default, default, null, null);
            spare.Push(knowledge);
            if (percept.IsActive) activeBySense[(int)percept.Sense]--;
            Announce(PerceptChange.Forgotten, percept);
        }

        private void Announce(PerceptChange type, Percept<T> percept)
        {
            isListed = false;
            surroundings.Announce(owner, type, percept);
        }
    }
}
