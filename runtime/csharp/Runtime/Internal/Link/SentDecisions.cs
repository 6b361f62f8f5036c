using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>A decision as the editor is told of it.</summary>
    internal static class SentDecisions
    {
        public static JsonObject Of(DecisionTrace trace, AgentState state, Readings readings)
        {
            var decision = trace.Source;
            var keptBy = trace.KeptBy switch
            {
                KeptBy.Commit => "commit",
                KeptBy.MinDuration => "minDuration",
                _ => null,
            };
            var sent = Json.ObjectOf(
                ("decision", decision.Name),
                ("scores", ByOption(trace.Scores)),
                ("previous", trace.Previous ?? Json.Null),
                ("choice", trace.Choice ?? Json.Null),
                ("keptBy", keptBy),
                ("failed", trace.Failed.Count > 0 ? ByOption(trace.Failed) : null));
            if (decision.Parameters.Count > 0)
                sent.Set("params", KeyValues.OfKeys(decision.Parameters, name => trace.Parameters[name]));
            // The editor can score the rest again from the keys.
            else if (!readings.ReadsMoreThanKeys(decision)) return sent;
            sent.Set("terms", readings.TermsOf(decision, state));
            var breakdowns = decision.Options.Select(option => (option.Id, BreakDown(option, state)));
            sent.Set("breakdowns", KeyValues.ObjectOf(breakdowns));
            return sent;
        }

        private static JsonObject ByOption(IReadOnlyDictionary<string, double> numbers) =>
            KeyValues.ObjectOf(numbers.Select(each => (each.Key, (object)each.Value)));

        /// <summary>For an option with a list, that of its best record.</summary>
        private static object BreakDown(Option option, AgentState state)
        {
            IEnumerable<Record?> candidates = option.Each?.Read(state).List ?? (IEnumerable<Record?>)new Record?[1];
            var (isOpen, curves, total) = candidates
                .Select(record => option.Explain(state, record))
                .OrderByDescending(each => each.Total)
                .DefaultIfEmpty((true, new (Value, double, double)[0], 0))
                .First();
            var sent = curves.Select(each =>
                Json.ObjectOf(("raw", KeyValues.OfTerm(each.Raw)), ("x", each.X), ("value", each.Value)));
            return Json.ObjectOf(("isOpen", isOpen), ("curves", sent.ToList()), ("total", total));
        }
    }
}
