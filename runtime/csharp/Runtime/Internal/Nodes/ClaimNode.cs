using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Takes one of the group's "max" places as it starts, or fails, and gives it back as its child ends. With "per",
    /// the places are those of the record that the key holds at the start.
    /// </summary>
    internal sealed class ClaimNode : Node
    {
        private readonly TracedNode traced;
        private readonly string name;
        private readonly NodeNumber max;
        private readonly Key? per;
        private readonly RunningChild running;
        private readonly int recordIndex;
        private readonly int ticketIndex;
        private readonly Refusal? refusal;

        public ClaimNode(NodeContext context)
        {
            var (fields, layout) = (context.Fields, context.Compiler.Layout);
            traced = context.Traced;
            name = fields.Text("name") ?? "";
            if (name == "") fields.Report("Name what this node claims.", "name");
            max = new NodeNumber(context, "max", 1, wholeFrom: 0);
            per = fields.KeyName("per", context.Scope, "ref");
            running = new RunningChild(context);
            recordIndex = layout.RecordId(context.SlotName("record"), traced.Instance);
            ticketIndex = layout.ScratchValue();
            refusal = Refusal.For(context, name);
            layout.NeedsGroup = true;
            layout.Upkeep.Add(new Upkeep { Join = Join, Leave = Leave });
        }

        public override Status Tick(AgentState state)
        {
            var ticket = TicketIn(state.Values);
            if (!ticket.IsOpen) Take(state, ticket, mayWait: false);
            var status = ticket.IsHeld ? running.Tick(state, 0) : Status.Failure;
            if (status != Status.Running) Halt(state);
            return status;
        }

        public override void Halt(AgentState state)
        {
            running.Halt(state);
            Leave(state.Values);
            max.Release(state);
        }

        private Ticket TicketIn(Value[] values) => (Ticket)values[ticketIndex].Ref!;

        private void Join(AgentState state)
        {
            var ticket = new Ticket(state.Group!.Claims, state);
            state.Values[ticketIndex] = Value.FromRef(ticket);
            if (!running.IsIdle(state)) Take(state, ticket, mayWait: true);
        }

        private void Leave(Value[] values)
        {
            var ticket = TicketIn(values);
            ticket.Claims.GiveBack(ticket);
            values[recordIndex] = Value.Unset;
        }

        /// <summary>A record without an id is not saved, and is then taken from the key again.</summary>
        private void Take(AgentState state, Ticket ticket, bool mayWait)
        {
            ref var record = ref state.Values[recordIndex];
            if (!record.IsSet && per != null) record = per.Read(state).Identity;
            var places = per != null && !record.IsSet ? 0 : max.Hold(state);
            var place = new PlaceName(name, record);
            var isTaken = ticket.Claims.CountOthers(state, place) < places;
            if (isTaken || mayWait) ticket.Claims.Take(ticket, place, places);
            else refusal?.Note(state, record, places);
            if (!mayWait)
                state.Tracer?.Claim(traced, new ClaimTrace(name, record, places, isTaken, OthersAt(state, place)));
        }

        private static object?[] OthersAt(AgentState state, PlaceName place) =>
            state.Group!.Claims.Holders(place).Where(holder => holder != state).Select(holder => holder.Self).ToArray();
    }
}
