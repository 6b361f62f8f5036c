using System;
using System.Collections.Generic;

namespace Switchpoint.Perception
{
    /// <summary>Everything that senses or can be sensed. Noises, hits and sharings arrive at the next update.</summary>
    public sealed class Senses<T> where T : class, IThing
    {
        private const int Sampled = 31;

        /// <summary>Its multiples spread evenly between 0 and 1, however many there are.</summary>
        private static readonly double GoldenShare = (Math.Sqrt(5) - 1) / 2;

        private readonly Surroundings<T> surroundings;
        private readonly Dictionary<T, Presence<T>> byThing = new(ByIdentity<T>.Instance);
        private readonly List<Presence<T>> things = new(), present = new();
        private readonly NeighbourGrid<T> far = new(hasVolumes: false), close = new(hasVolumes: true);
        private readonly double[] ranges = new double[Sampled], widths = new double[Sampled];
        private readonly Tidings<T> tidings;
        private int added;

        public Senses(SensesOptions<T>? options = null)
        {
            surroundings = new Surroundings<T>(options ?? new SensesOptions<T>());
            tidings = new Tidings<T>(surroundings, byThing, far);
        }

        public double Time => surroundings.Time;

        /// <summary>Adds something that can be sensed.</summary>
        public void Add(T thing)
        {
            if (!byThing.ContainsKey(thing)) things.Add(byThing[thing] = new Presence<T>(thing));
        }

        /// <summary>Adds something that also senses.</summary>
        public Perceiver<T> AddPerceiver(T thing, PerceiverSettings? settings = null)
        {
            (settings ??= new PerceiverSettings()).Check();
            Add(thing);
            var perceiver = new Perceiver<T>(byThing[thing], surroundings, added++ * GoldenShare % 1);
            perceiver.Configure(settings);
            return byThing[thing].Perceiver = perceiver;
        }

        /// <summary>The others lose it, and remember it as they would anything lost.</summary>
        public void Remove(T thing)
        {
            if (byThing.Remove(thing, out var presence)) (presence.IsRemoved, presence.Perceiver) = (true, null);
        }

        /// <summary>Is heard within a listener's range times its loudness. The position is the source's by default.</summary>
        public void MakeNoise(T source, double loudness = 1, Vector? position = null)
        {
            Maths.CheckAmount(loudness, nameof(loudness));
            tidings.AddNoise(source, surroundings.Project(position ?? source.Position), loudness);
        }

        /// <summary>The victim learns where the attacker is.</summary>
        public void Hit(T attacker, T victim) => tidings.AddHit(attacker, victim, surroundings.Project(attacker.Position));

        /// <summary>Tells the allies within a range of one thing, or else of all that the teller knows.</summary>
        public void Share(T teller, double range, T? about = null)
        {
            Maths.CheckAmount(range, nameof(range));
            tidings.AddSharing(teller, about, range, null);
        }

        /// <summary>Tells these things, wherever they are.</summary>
        public void Share(T teller, IReadOnlyList<T> to, T? about = null)
        {
            for (var index = 0; index < to.Count; index++) tidings.AddSharing(teller, about, 0, to[index]);
        }

        public void Update(double dt)
        {
            if (!(dt >= 0) || double.IsInfinity(dt)) throw Maths.Refusal($"dt must be 0 or more, but is {dt}.");
            if (surroundings.IsBusy) throw new InvalidOperationException("Update cannot be called from a callback of the senses.");
            surroundings.IsBusy = true;
            try
            {
                surroundings.Time += dt;
                var keenest = Read();
                for (var index = 0; index < things.Count; index++)
                {
                    things[index].Perceiver?.Look(far);
                    things[index].Perceiver?.Feel(close);
                }
                tidings.Deliver(keenest);
                foreach (var presence in things) presence.Perceiver?.Memory.Fade();
            }
            finally
            {
                surroundings.IsBusy = false;
            }
            surroundings.Deliver();
        }

        /// <summary>Files everything, and gives the longest range of hearing.</summary>
        private double Read()
        {
            things.RemoveAll(presence => presence.IsRemoved);
            present.Clear();
            var (keenest, rangeCount, widthCount) = (0.0, 0, 0);
            foreach (var presence in things)
            {
                presence.Read(surroundings);
                if (!presence.IsAbsent) present.Add(presence);
                if (!(presence.Perceiver is { } perceiver)) continue;
                keenest = Math.Max(keenest, perceiver.HearingRange);
                // Only the speed of a search depends on the cells, so a few perceivers stand for all.
                var range = Math.Max(perceiver.LoseRange, perceiver.HearingRange);
                if (range > 0 && rangeCount < Sampled) ranges[rangeCount++] = range;
                if (presence.Reach > 0 && widthCount < Sampled) widths[widthCount++] = 8 * presence.Reach;
            }
            var usualRange = Median(ranges, rangeCount, 1);
            far.Fill(present, usualRange);
            close.Fill(present, Median(widths, widthCount, usualRange));
            return keenest;
        }

        private static double Median(double[] numbers, int count, double otherwise)
        {
            Maths.Sort(numbers, count);
            return count == 0 ? otherwise : numbers[count / 2];
        }
    }
}
