using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>A way out of some of a state machine's states.</summary>
    internal sealed class Transition
    {
        private const int NoState = -1;

        private readonly Func<AgentState, bool> when;
        private readonly double after;
        private readonly Status? on;

        private Transition(
            Reader fields, int place, NodeContext machine, List<string> states, Dictionary<string, int> places)
        {
            int FindState(string field, object name)
            {
                if (name is string text && places.TryGetValue(text, out var index)) return index;
                fields.Report(Wording.UnknownName("state", Json.AsText(name), states), field);
                return NoState;
            }

            Place = place;
            fields.Allow("id");
            var from = fields.Raw("from") ?? Json.Null;
            From = from is "*" || from == Json.Null
                ? null
                : Json.OneOrMany(from).Select(name => FindState("from", name)).ToList();
            if (fields.Has("to") == fields.Has("result"))
                fields.Report("A transition needs either a state to go to or a result.");
            if (fields.Raw("to") is { } to) To = FindState("to", to);
            else Result = ToStatus(fields.Choice("result", "success", "failure"));
            when = fields.When(machine.Scope);
            after = fields.Number("after", 0, NumberRule.NotNegative);
            on = ToStatus(fields.Choice("on", "success", "failure", "running"));
        }

        /// <summary>Its place in the file's list.</summary>
        public int Place { get; }

        /// <summary>Null for one that leads from every state.</summary>
        public List<int>? From { get; }

        public int To { get; } = NoState;

        /// <summary>Set if it ends the machine.</summary>
        public Status? Result { get; }

        public static List<Transition> ReadAll(NodeContext machine, List<string> states)
        {
            // A disabled state is no problem, so that its transitions drop out with it.
            var places = new Dictionary<string, int>();
            foreach (var child in Json.ObjectsIn(machine.Fields.Raw("children")))
            {
                if (child["case"] is string name) places[name] = NoState;
            }
            for (var index = 0; index < states.Count; index++) places[states[index]] = index;

            return machine.Fields.List("transitions")
                .Select((fields, place) => new Transition(fields, place, machine, states, places))
                .Where(transition => transition.To != NoState || transition.Result != null)
                .ToList();
        }

        public bool Applies(AgentState state, Status lastAnswer, double since) =>
            (on == null || on == lastAnswer) && state.HasPassed(since + after) && when(state);

        private static Status? ToStatus(string? name) => name switch
        {
            "success" => Status.Success,
            "failure" => Status.Failure,
            "running" => Status.Running,
            _ => null,
        };
    }
}
