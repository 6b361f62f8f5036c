using System.Collections.Generic;

namespace Switchpoint.Perception
{
    /// <summary>The noises, hits and sharings that wait for the next update.</summary>
    internal sealed class Tidings<T> where T : class, IThing
    {
        private readonly Surroundings<T> surroundings;
        private readonly Dictionary<T, Presence<T>> byThing;
        private readonly NeighbourGrid<T> grid;
        private readonly Queue<(T Source, Vector Position, double Loudness)> noises = new();
        private readonly Queue<(T Attacker, T Victim, Vector Position)> hits = new();
        private readonly Queue<(T Teller, T? About, double Range, T? To)> sharings = new();
        private readonly List<(T Thing, Trace<T> Trace)> news = new();
        private readonly List<(Perceiver<T> Listener, int Start, int End)> tellings = new();

        public Tidings(Surroundings<T> surroundings, Dictionary<T, Presence<T>> byThing, NeighbourGrid<T> grid) =>
            (this.surroundings, this.byThing, this.grid) = (surroundings, byThing, grid);

        public void AddNoise(T source, Vector position, double loudness) => noises.Enqueue((source, position, loudness));

        public void AddHit(T attacker, T victim, Vector position) => hits.Enqueue((attacker, victim, position));

        /// <summary>To one listener, or without one to the allies in range.</summary>
        public void AddSharing(T teller, T? about, double range, T? to) => sharings.Enqueue((teller, about, range, to));

        public void Deliver(double keenestHearing)
        {
            for (var left = noises.Count; left > 0; left--)
            {
                var (source, position, loudness) = noises.Dequeue();
                foreach (var listener in grid.Near(position, keenestHearing * loudness))
                    listener.Perceiver?.Hear(source, position, loudness);
            }
            for (var left = hits.Count; left > 0; left--)
            {
                var (attacker, victim, position) = hits.Dequeue();
                Awake(victim)?.FeelHit(attacker, position);
            }
            // All news is gathered first, so that nothing is passed on twice in one update.
            news.Clear();
            tellings.Clear();
            for (var left = sharings.Count; left > 0; left--) Gather(sharings.Dequeue());
            foreach (var (listener, start, end) in tellings)
                for (var index = start; index < end; index++) listener.Listen(news[index].Thing, news[index].Trace);
        }

        private void Gather((T Teller, T? About, double Range, T? To) sharing)
        {
            if (!byThing.TryGetValue(sharing.Teller, out var teller) || teller.Perceiver == null) return;
            var start = news.Count;
            teller.Perceiver.GatherNews(sharing.About, news);
            if (sharing.To != null)
            {
                if (sharing.To != teller.Thing && Awake(sharing.To) is { } listener) tellings.Add((listener, start, news.Count));
                return;
            }
            foreach (var other in grid.Near(teller.Position, sharing.Range))
                if (other != teller && other.Perceiver != null
                    && surroundings.AttitudeOf(teller.Thing, other.Thing) == Attitude.Friendly
                    && Maths.Distance(teller.Position, other.Position) <= sharing.Range * (1 + Maths.Edge))
                    tellings.Add((other.Perceiver, start, news.Count));
        }

        private Perceiver<T>? Awake(T thing) => byThing.TryGetValue(thing, out var presence) && !presence.IsAbsent ? presence.Perceiver : null;
    }
}
