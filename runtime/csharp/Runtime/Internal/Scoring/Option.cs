using System;
using System.Linq;

namespace Switchpoint.Internal
{
    internal sealed class Option
    {
        private readonly Func<AgentState, bool> when;
        private readonly Consideration[] considerations;
        private readonly Func<double, double, double> combine;
        private readonly bool isMean;
        private readonly bool compensates;
        private readonly double weight;

        public Option(
            Reader fields, Scope outer, BrainOptions host, double defaultMinDuration,
            OrderedMap<KeyDefinition> parameters)
        {
            fields.Allow("label", "note");
            fields.Require("id", "An option needs a name.");
            Each = fields.KeyName("each", outer, "list");
            var scope = outer.WithRecord(Each?.Definition.Fields);
            when = fields.When(scope);
            considerations = fields.List("considerations")
                .Select(consideration => new Consideration(consideration, scope, host, parameters))
                .ToArray();
            var combineName = fields.Choice("combine", "product", "min", "max", "mean", "sum");
            combine = combineName switch
            {
                "min" => Math.Min,
                "max" => Math.Max,
                "mean" or "sum" => (a, b) => a + b,
                _ => (a, b) => a * b,
            };
            isMean = combineName == "mean";
            compensates = fields.Flag("compensate");
            weight = fields.Number("weight", 1, NumberRule.NotNegative);
            Id = fields.Text("id") ?? "";
            Rank = fields.Number("rank", 0);
            Cooldown = fields.Number("cooldown", 0, NumberRule.NotNegative);
            MinDuration = fields.Number("minDuration", defaultMinDuration, NumberRule.NotNegative);
            Commits = fields.Flag("commit");
            Into = fields.KeyName("into", outer, "ref");
            ListName = Each == null ? null : (string?)fields.Source["each"];
            IntoName = fields.Source["into"] as string;
        }

        public string Id { get; }
        public double Rank { get; }
        public double Cooldown { get; }
        public double MinDuration { get; }
        public bool Commits { get; }

        /// <summary>The list whose records are scored one by one.</summary>
        public Key? Each { get; }

        public Key? Into { get; }

        /// <summary>What the file calls those two keys.</summary>
        public string? ListName { get; }

        public string? IntoName { get; }

        /// <summary>The score before cooldown and inertia, for one record if the option has a list.</summary>
        public double Score(AgentState state, Record? candidate)
        {
            state.Candidate = candidate;
            var score = when(state) ? weight * Combined(state) : 0;
            state.Candidate = null;
            return score;
        }

        /// <summary>The same for its best record.</summary>
        public double BestScore(AgentState state)
        {
            if (Each == null) return Score(state, null);
            var candidates = Each.Read(state).List;
            var best = 0.0;
            for (var place = 0; place < candidates.Count; place++)
                best = Math.Max(best, Score(state, candidates[place]));
            return best;
        }

        /// <summary>How it comes by that score.</summary>
        public (bool IsOpen, (Value Raw, double X, double Value)[] Curves, double Total) Explain(
            AgentState state, Record? candidate)
        {
            state.Candidate = candidate;
            var (curves, isOpen) = (Array.ConvertAll(considerations, each => each.Explain(state)), when(state));
            var total = isOpen ? weight * Combined(state, Array.ConvertAll(curves, each => each.Value)) : 0;
            state.Candidate = null;
            return (isOpen, curves, total);
        }

        private double Combined(AgentState state, double[]? known = null)
        {
            var count = considerations.Length;
            if (count == 0) return 1;
            var makeUp = compensates ? 1 - 1.0 / count : 0;
            var total = 0.0;
            for (var index = 0; index < count; index++)
            {
                var raw = known?[index] ?? considerations[index].ValueFor(state);
                var value = raw + (1 - raw) * makeUp * raw;
                total = index == 0 ? value : combine(total, value);
            }
            return isMean ? total / count : total;
        }
    }
}
