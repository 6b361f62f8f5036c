using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Each tick it takes the first transition that applies, ticks the current state and answers running, until a
    /// transition with a result ends it. With "memory", a halt keeps the state.
    /// </summary>
    internal sealed class StateMachineNode : Node
    {
        private readonly TracedNode traced;
        private readonly Node[] states;
        private readonly Transition[][] waysOut;
        private readonly Transition[] fromAny;
        private readonly bool remembers;
        private readonly int currentCell;
        private readonly int sinceCell;
        private readonly int answerCell;

        public StateMachineNode(NodeContext context)
        {
            traced = context.Traced;
            var byCase = context.ChildrenByCase("state");
            states = byCase.Values.Select(child => child.Node).ToArray();
            var transitions = Transition.ReadAll(context, byCase.Names.ToList());
            var byState = transitions.Where(way => way.From != null)
                .SelectMany(way => way.From!, (way, state) => (way, state))
                .ToLookup(pair => pair.state, pair => pair.way);
            waysOut = states.Select((_, index) => byState[index].ToArray()).ToArray();
            fromAny = transitions.Where(way => way.From == null).ToArray();
            remembers = context.Fields.Flag("memory");
            if (context.Children.Count == 0) context.Fields.Report("A state machine needs at least one state.");
            currentCell = context.Choice("state", byCase.Names);
            sinceCell = context.Time("since");
            answerCell = context.Counter("answer", (int)Status.Failure);
        }

        public override Status Tick(AgentState state)
        {
            if (state.Cells[sinceCell] == AgentState.Idle) state.Cells[sinceCell] = state.Now;
            if (Applicable(state) is { } transition)
            {
                state.Tracer?.Transition(traced, transition.Place);
                if (transition.Result is { } result)
                {
                    MoveTo(state, 0, AgentState.Idle);
                    return result;
                }
                if (transition.To != Current(state)) MoveTo(state, transition.To, state.Now);
            }
            state.Cells[answerCell] = (int)states[Current(state)].Tick(state);
            return Status.Running;
        }

        public override void Halt(AgentState state) => MoveTo(state, remembers ? Current(state) : 0, AgentState.Idle);

        private int Current(AgentState state) => (int)state.Cells[currentCell];

        private Transition? Applicable(AgentState state)
        {
            var fromHere = waysOut[Current(state)];
            // The two lists are merged as they are read, so that no state needs a copy of fromAny.
            for (int here = 0, any = 0; here < fromHere.Length || any < fromAny.Length;)
            {
                var isOwnNext = any == fromAny.Length
                    || (here < fromHere.Length && fromHere[here].Place < fromAny[any].Place);
                var transition = isOwnNext ? fromHere[here++] : fromAny[any++];
                if (transition.Applies(state, (Status)state.Cells[answerCell], state.Cells[sinceCell]))
                    return transition;
            }
            return null;
        }

        private void MoveTo(AgentState state, int next, double startTime)
        {
            if ((Status)state.Cells[answerCell] == Status.Running) states[Current(state)].Halt(state);
            state.Cells[currentCell] = next;
            state.Cells[sinceCell] = startTime;
            state.Cells[answerCell] = 0;
        }
    }
}
